import type { SettlementType } from "../rules/settlements";
import { fold } from "../rules/words";
import type { Campaign, Heading, Holdings } from "./state/campaign";
import type { ReportLine } from "./state/knowledge";
import type { StationId } from "./state/land";
import type { House, Player, PlayerId } from "./state/players";
import type { Army, Code, Personality, TroopDesign } from "./state/units";

/** R35: a settlement that is not the player's, with its owner as last known. */
export interface ForeignSettlement {
  readonly station: StationId;
  readonly type: SettlementType;
  readonly owner: PlayerId | null;
  /** The turn in which the player learnt of that owner; 0 for the starting map. */
  readonly since: number;
}

/** All that one player may know: what that player's workbook holds. */
export interface View extends Heading, Holdings {
  readonly player: Player;
  readonly houses: readonly House[];
  readonly foreignSettlements: readonly ForeignSettlement[];
  readonly report: readonly ReportLine[];
}

export const mayTrain = (house: House, design: TroopDesign): boolean =>
  ["", house.id, house.family, house.clan].some((name) => fold(name) === fold(design.onlyFor));

/** R32: the armies, each with the player whose orders it takes as its owner. */
export function commanded(armies: readonly Army[], personalities: readonly Personality[]): Army[] {
  const owners = new Map(personalities.map(({ code, owner }) => [code, owner]));
  return armies.map((army) => ({ ...army, owner: owners.get(army.general ?? "") ?? army.owner }));
}

/** Lists what a player may know. Whatever is not named here stays secret. */
export function viewFor(campaign: Campaign, id: PlayerId): View {
  const player = campaign.players.find((other) => other.id === id);
  if (!player) throw new RangeError(`No player ${id}`);
  const mine = ({ owner }: { owner: PlayerId | null }) => owner === id;
  const party = ({ from, to }: { from: PlayerId; to: PlayerId }) => from === id || to === id;

  const armies = commanded(campaign.armies, campaign.personalities).filter(mine);
  const armyCodes = new Set(armies.map(({ code }) => code));
  // A commander must know the troops that another family has put in his army, with their leaders and cards.
  const troops = campaign.troops.filter((troop) => mine(troop) || armyCodes.has(troop.army ?? ""));
  const forces = new Set([...armyCodes, ...troops.map(({ code }) => code)]);
  const commands = (code: Code | null) => code !== null && forces.has(code);
  const cards = campaign.cards.filter((card) => mine(card) || commands(card.unit));
  const missions = campaign.missions.filter(mine);
  const proposals = campaign.proposals.filter(({ to }) => to === id);
  const named = new Set([
    ...[...cards, ...missions].map(({ name }) => name),
    ...proposals.filter(({ kind }) => kind === "sale").map(({ subject }) => subject),
  ]);

  return {
    name: campaign.name,
    id: campaign.id,
    turn: campaign.turn,
    deadline: campaign.deadline,
    timeZone: campaign.timeZone,
    masterEmail: campaign.masterEmail,
    notice: campaign.notice,
    settings: campaign.settings,
    player,
    houses: campaign.players.map(publicFace),
    stations: campaign.stations,
    roads: campaign.roads,
    settlements: campaign.settlements.filter(mine),
    foreignSettlements: foreignSettlements(campaign, id),
    personalities: campaign.personalities.filter(
      (personality) => mine(personality) || commands(personality.leads),
    ),
    troops,
    armies,
    blocks: campaign.blocks.filter(({ force }) => commands(force)),
    catalogue: campaign.catalogue.filter((design) => mayTrain(player, design)),
    trainings: campaign.trainings.filter(mine),
    deck: campaign.deck.filter(({ name }) => named.has(name)),
    cards,
    hazards: campaign.hazards.filter(mine),
    pacts: campaign.pacts.filter(party),
    titles: campaign.titles,
    proposals,
    carriedLetters: campaign.carriedLetters.filter(({ from }) => from === id),
    missionList: campaign.missionList.filter(({ name }) => named.has(name)),
    missions,
    sightings: campaign.sightings.filter(({ viewer }) => viewer === id),
    report: campaign.chronicle
      .filter(({ readers }) => readers.includes(id))
      .map(({ section, text, mark, unit, stations }) => ({ section, text, mark, unit, stations })),
  };
}

function publicFace({ id, family, clan, rank, letters, initiative, eliminated }: Player): House {
  return { id, family, clan, rank, letters, initiative, eliminated };
}

function foreignSettlements(campaign: Campaign, id: PlayerId): ForeignSettlement[] {
  const seen = new Map(campaign.ownersSeen.filter(({ viewer }) => viewer === id).map((s) => [s.station, s]));
  return campaign.settlements
    .filter(({ owner }) => owner !== id)
    .map(({ station, type, owner, startingOwner }) => {
      const known = seen.get(station) ?? { owner: campaign.turn === 1 ? owner : startingOwner, turn: 0 };
      // A player whose settlement the master gave away knows at least that it is gone.
      return { station, type, owner: known.owner === id ? null : known.owner, since: known.turn };
    });
}
