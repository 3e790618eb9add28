/** A case's orders become the words that players type, so that they go through the same parsers. */
import { codeKey } from "../../src/game/codes";
import {
  ANYONE,
  COURIERS,
  COURT_VERBS,
  DUEL_KINDS,
  SETTLEMENT_VERBS,
  UNIT_VERBS,
} from "../../src/game/orders/verbs";
import type { Campaign } from "../../src/game/state/campaign";
import { BLANK_UNIT_ORDERS, type Orders, type UnitOrders } from "../../src/game/state/orders";
import type { PlayerId } from "../../src/game/state/players";
import { ANSWERS } from "../../src/game/state/units";
import { commanded } from "../../src/game/view";
import { spell } from "../../src/rules/words";
import { BadCase, type CaseTurn } from "./format";

const { entries, keys } = Object;

/** Who gives orders to each unit, by `codeKey`. */
export type Commanders = ReadonlyMap<string, PlayerId>;

export const commandersIn = ({ troops, personalities, armies }: Campaign): [string, PlayerId][] =>
  [...troops, ...personalities, ...commanded(armies, personalities)].map(({ code, owner }) => [
    codeKey(code),
    owner,
  ]);

const WORDS: Partial<Record<string, string>> = {
  any: spell(ANYONE, "anyone"),
  magic: spell(DUEL_KINDS, "magic"),
};
const cell = (items: readonly string[] = []) => items.map((item) => WORDS[item] ?? item).join(", ");

function actionCells(
  action: CaseTurn["orders"][string][number] | undefined,
  slot: 1 | 2,
): Partial<UnitOrders> {
  if (!action) return {};
  const detail = cell(action.detail) || (action.verb === "duel" ? spell(DUEL_KINDS, "iaijutsu") : "");
  return {
    [`action${slot}`]: spell(UNIT_VERBS, action.verb),
    [`target${slot}`]: cell(action.target),
    [`detail${slot}`]: detail,
  };
}

function unitRow({ orders, cells }: CaseTurn, unit: string): UnitOrders {
  const [first, second] = orders[unit] ?? [];
  const { duels, ...others } = cells[unit] ?? {};
  return {
    ...{ ...BLANK_UNIT_ORDERS, unit, duels: duels ? spell(ANSWERS, duels) : "" },
    ...{ ...others, ...actionCells(first, 1), ...actionCells(second, 2) },
  };
}

/** Every player sends a sheet, but those listed as absent. */
export function sheetsFor(
  campaign: Campaign,
  turn: CaseTurn,
  commanders: Commanders,
): Record<PlayerId, Orders> {
  const ids = campaign.players.map(({ id }) => id);
  const units = keys({ ...turn.orders, ...turn.cells });
  const commanderOf = (unit: string) => commanders.get(codeKey(unit));
  const ownerOf = (station: string) => campaign.settlements.find((s) => s.station === Number(station))?.owner;
  const [stray] = [
    ...units.filter((unit) => !commanderOf(unit)),
    ...keys(turn.settlements).filter((station) => !ownerOf(station)),
    ...[
      ...turn.letters.map(({ from }) => from),
      ...keys(turn.court),
      ...keys(turn.answers),
      ...turn.absent,
    ].filter((id) => !ids.includes(id)),
  ];
  if (stray) throw new BadCase(`${stray} is not in the case, and can give or take no order`);

  const sheetOf = (id: PlayerId): Orders => ({
    units: units.filter((unit) => commanderOf(unit) === id).map((unit) => unitRow(turn, unit)),
    settlements: entries(turn.settlements)
      .filter(([station]) => ownerOf(station) === id)
      .map(([station, { train, cards }]) => ({
        ...{
          station,
          action: train ? spell(SETTLEMENT_VERBS, "train") : "",
          target: cell(train),
          cards: cell(cards),
        },
      })),
    letters: turn.letters
      .filter(({ from }) => from === id)
      .map(({ to, by, route, text, gift }) => ({ to, by: spell(COURIERS, by), route, text, gift })),
    court: (turn.court[id] ?? []).map(({ verb, target, detail }) => ({
      ...{ action: spell(COURT_VERBS, verb), target: cell(target), detail: cell(detail) },
    })),
    answers: (turn.answers[id] ?? []).map((answer, index) => ({
      ...{ number: String(index + 1), answer: spell(ANSWERS, answer) },
    })),
  });
  return Object.fromEntries(ids.filter((id) => !turn.absent.includes(id)).map((id) => [id, sheetOf(id)]));
}
