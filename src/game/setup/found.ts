import { cardQuota } from "../../rules/clans";
import { DEFAULT_SETTINGS } from "../../rules/settings";
import { incomeOf } from "../board/accounts";
import { groupBy } from "../grouping";
import { lotFor } from "../lots";
import { EMPTY_LISTS, type Campaign, type Heading } from "../state/campaign";
import type { Title } from "../state/court";
import type { Settlement } from "../state/land";
import { NEW_PLAYER, type House, type Player } from "../state/players";
import { mayTrain } from "../view";
import { CATALOGUE } from "./catalogue";
import { dealLetters } from "./codes";
import { dealCards } from "./deal";
import { DECK } from "./deck";
import { occupy } from "./domains";
import { clanLeaders, flavourOf, type Entrant } from "./families";
import { household } from "./household";
import type { GameMap } from "./map";
import { MISSION_LIST } from "./mission-list";
import { muster, type Muster } from "./muster";
import { offerMissions } from "./offer";

/** What the master chooses for a new campaign. */
export interface Plan extends Partial<Omit<Heading, "id" | "turn">> {
  readonly seed: string;
  /** The first family listed of each clan leads it. */
  readonly entrants: readonly Entrant[];
  /** With the master's own tables, a whole campaign: its catalogue, deck and missions are used too. */
  readonly map: GameMap & Partial<Pick<Campaign, "catalogue" | "deck" | "missionList">>;
  /** For each family. */
  readonly troops: number;
}

/** The notice of a campaign on one of our own maps. */
export const INVENTED =
  "Datos inventados: el reglamento no trae mapa, valores de unidades ni cartas. El máster puede cambiarlos.";

/** R38: the book prints none; this is what the objectives of like difficulty give. */
const NEW_CLAN_POINTS = 300;

/** A family whose lands cannot keep its troops starts with the difference for this long. */
const YEARS_PROVIDED = 2;

/** Public, and no way back to the seed. The letter keeps a spreadsheet from taking it for a number. */
function campaignId(seed: string): string {
  const digest = lotFor(seed, "campaign")(36 ** 6, 36 ** 7 - 1);
  return `R${digest.toString(36).toUpperCase()}`;
}

export const headingOf = (plan: Plan): Heading & Pick<Campaign, "seed" | "newClanPoints"> => ({
  name: plan.name ?? "Conquista Rokugan",
  id: campaignId(plan.seed),
  turn: 1,
  deadline: plan.deadline ?? "",
  timeZone: plan.timeZone ?? "Europe/Madrid",
  masterEmail: plan.masterEmail ?? "",
  notice: plan.notice ?? "",
  settings: plan.settings ?? DEFAULT_SETTINGS,
  seed: plan.seed,
  newClanPoints: NEW_CLAN_POINTS,
});

export function housesOf(entrants: readonly Entrant[]): Omit<Player, "koku">[] {
  const letters = dealLetters(entrants);
  return entrants.map(({ id, family, clan, rank, email, unowned }, index) => ({
    ...NEW_PLAYER,
    ...{ id, family, clan, rank, email, unowned },
    letters: letters[index] as string,
    initiative: index + 1,
  }));
}

const yieldOf = (settlement: Settlement): number => incomeOf(settlement) ?? 0;

function titlesOf(entrants: readonly Entrant[]): Title[] {
  const leaders = clanLeaders(entrants);
  const emperor = entrants.find(({ rank }) => rank === "imperial");
  const champions = entrants.filter(
    (entrant) => leaders.has(entrant) && ["great", "minor"].includes(entrant.rank),
  );
  return [
    ...(emperor ? [{ office: "emperor", player: emperor.id, until: null, seat: null } as const] : []),
    ...champions.map(({ id }) => ({ office: "champion", player: id, until: null, seat: null }) as const),
  ];
}

/** The book asks 10 of an Emperor and 9 of a great clan's champion. */
function daimyoGlory({ rank }: Entrant, title: Title | undefined): number {
  if (title?.office === "emperor") return 10;
  return title && rank === "great" ? 9 : 6;
}

function treasury(house: House, lands: readonly Settlement[], { personalities, troops }: Muster): number {
  const upkeep = [...personalities, ...troops].reduce((sum, unit) => sum + unit.upkeep, 0);
  const yielded = lands.reduce((sum, land) => sum + yieldOf(land) - (land.castle ? land.castleUpkeep : 0), 0);
  return flavourOf(house.clan).koku + YEARS_PROVIDED * Math.max(0, upkeep - yielded);
}

/** A campaign at turn 1, lacking only the bid. The plan must have passed `checkPlan`. */
export function foundCampaign(plan: Plan): Campaign {
  const { seed, entrants, map, troops } = plan;
  const land = occupy(map, entrants);
  const catalogue = map.catalogue ?? CATALOGUE;
  const titles = titlesOf(entrants);
  const titleOf = new Map(titles.map((title) => [title.player, title]));
  const landsOf = groupBy(land.settlements, ({ owner }) => owner);

  const families = housesOf(entrants).map((house) => {
    const lands = (landsOf.get(house.id) ?? []).sort((a, b) => yieldOf(b) - yieldOf(a));
    const lot = lotFor(seed, "family", house.id);
    const designs = catalogue.filter((design) => mayTrain(house, design));
    const retainers = household(house, daimyoGlory(house, titleOf.get(house.id)), lot);
    const units = muster(
      { house, retainers, designs, troops, homes: lands.map(({ station }) => station) },
      lot,
    );
    const player: Player = {
      ...house,
      koku: treasury(house, lands, units),
      lastNumber: units.personalities.length + units.troops.length + units.armies.length,
      daimyo: units.personalities[0]?.code ?? null,
      seal: `Sello de la familia ${house.family}`,
    };
    return { player, designs, ...units };
  });
  const trainable = new Set(families.flatMap(({ designs }) => designs));

  const campaign: Campaign = {
    ...EMPTY_LISTS,
    ...headingOf(plan),
    ...land,
    players: families.map(({ player }) => player),
    personalities: families.flatMap(({ personalities }) => personalities),
    troops: families.flatMap(({ troops }) => troops),
    armies: families.flatMap(({ armies }) => armies),
    catalogue: catalogue.filter((design) => trainable.has(design)),
    deck: map.deck ?? DECK,
    missionList: map.missionList ?? MISSION_LIST,
    titles,
  };
  const deals = entrants.map(({ id, clan }) => ({ player: id, cards: cardQuota(clan) }));
  return { ...dealCards(campaign, deals), missions: offerMissions(campaign) };
}
