import { slotOf } from "../rules/cards";
import type { SettlementType } from "../rules/settlements";
import { fold } from "../rules/words";
import { codeKey, isArmyCode } from "./codes";
import type { Campaign, Heading, Holdings } from "./state/campaign";
import type { Title } from "./state/court";
import type { OwnerSeen, ReportLine } from "./state/knowledge";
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

/** Gives each player the rows that he is a reader of. */
function shareOut<Row>(
  rows: readonly Row[],
  readersOf: (row: Row) => readonly (PlayerId | null | undefined)[],
): (player: PlayerId) => readonly Row[] {
  const shares = new Map<PlayerId | null | undefined, Row[]>();
  for (const row of rows) {
    for (const reader of readersOf(row)) {
      const share = shares.get(reader);
      if (!share) shares.set(reader, [row]);
      else if (share.at(-1) !== row) share.push(row);
    }
  }
  return (player) => shares.get(player) ?? [];
}

/** The long lists, gone through once for all the players. */
function sharesOf(campaign: Campaign) {
  const armies = commanded(campaign.armies, campaign.personalities);
  const commanders = new Map<Code | null, PlayerId>(armies.map(({ code, owner }) => [code, owner]));
  // R41: a commander is shown what another family has put in his army, but not the cards that it has yet to play.
  const passive = new Set(
    campaign.deck.filter((card) => slotOf(card) !== "diplomacy").map(({ name }) => name),
  );
  for (const { code, owner, army } of campaign.troops) commanders.set(code, commanders.get(army) ?? owner);
  return {
    armies: shareOut(armies, ({ owner }) => [owner]),
    troops: shareOut(campaign.troops, ({ owner, army }) => [owner, commanders.get(army)]),
    personalities: shareOut(campaign.personalities, ({ owner, leads }) => [owner, commanders.get(leads)]),
    blocks: shareOut(campaign.blocks, ({ force }) => [commanders.get(force)]),
    cards: shareOut(campaign.cards, ({ name, owner, unit }) =>
      passive.has(name) || isArmyCode(unit ?? "") ? [owner, commanders.get(unit)] : [owner],
    ),
    sightings: shareOut(campaign.sightings, ({ viewer }) => [viewer]),
    ownersSeen: shareOut(campaign.ownersSeen, ({ viewer }) => [viewer]),
    chronicle: shareOut(campaign.chronicle, ({ readers }) => readers),
  };
}

const shared = new WeakMap<Campaign, ReturnType<typeof sharesOf>>();

/** Lists what a player may know. Whatever is not named here stays secret. */
export function viewFor(campaign: Campaign, id: PlayerId): View {
  const player = campaign.players.find((other) => other.id === id);
  if (!player) throw new RangeError(`No player ${id}`);
  const mine = ({ owner }: { owner: PlayerId | null }) => owner === id;
  const party = ({ from, to }: { from: PlayerId; to: PlayerId }) => from === id || to === id;
  const shares = shared.get(campaign) ?? sharesOf(campaign);
  shared.set(campaign, shares);

  const cards = shares.cards(id);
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
    player: withOwnCount(campaign, player),
    houses: campaign.players.map(publicFace),
    stations: campaign.stations,
    roads: campaign.roads,
    settlements: campaign.settlements.filter(mine),
    foreignSettlements: foreignSettlements(campaign, id, shares.ownersSeen(id)),
    personalities: shares.personalities(id),
    troops: shares.troops(id),
    armies: shares.armies(id),
    blocks: shares.blocks(id),
    catalogue: campaign.catalogue.filter((design) => mayTrain(player, design)),
    trainings: campaign.trainings.filter(mine),
    deck: campaign.deck.filter(({ name }) => named.has(name)),
    cards,
    hazards: campaign.hazards.filter(mine),
    pacts: campaign.pacts.filter(party),
    titles: titlesFor(campaign, id),
    proposals,
    carriedLetters: campaign.carriedLetters.filter(({ from }) => from === id),
    missionList: campaign.missionList.filter(({ name }) => named.has(name)),
    missions,
    sightings: shares.sightings(id),
    report: shares
      .chronicle(id)
      .map(({ section, text, mark, unit, stations }) => ({ section, text, mark, unit, stations })),
  };
}

function publicFace({ id, family, clan, rank, letters, initiative, eliminated }: Player): House {
  return { id, family, clan, rank, letters, initiative, eliminated };
}

/** R31: a counter shared with another family would tell how many units that family has raised. */
function withOwnCount({ players }: Campaign, player: Player): Player {
  const isShared = players.some(
    (other) => other !== player && codeKey(other.letters) === codeKey(player.letters),
  );
  return isShared ? { ...player, lastNumber: 0 } : player;
}

/** R35: titles are proclaimed, but a castle that goes with one is a change of owner that others have not seen. */
function titlesFor({ titles }: Campaign, id: PlayerId): readonly Title[] {
  const isEmperor = titles.some(({ office, player }) => office === "emperor" && player === id);
  return titles.map((title) => (isEmperor || title.player === id ? title : { ...title, seat: null }));
}

function foreignSettlements(
  campaign: Campaign,
  id: PlayerId,
  ownersSeen: readonly OwnerSeen[],
): ForeignSettlement[] {
  const seen = new Map(ownersSeen.map((s) => [s.station, s]));
  return campaign.settlements
    .filter(({ owner }) => owner !== id)
    .map(({ station, type, owner, startingOwner }) => {
      const known = seen.get(station) ?? { owner: campaign.turn === 1 ? owner : startingOwner, turn: 0 };
      // A player whose settlement the master gave away knows at least that it is gone.
      return { station, type, owner: known.owner === id ? null : known.owner, since: known.turn };
    });
}
