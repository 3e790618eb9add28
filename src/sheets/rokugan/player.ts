/** A player's workbook: the turn sheet, and everything that the player knows. */
import { checkOrders } from "../../game/check";
import { standingOrders } from "../../game/standing-orders";
import type { Orders } from "../../game/state/orders";
import type { View } from "../../game/view";
import type { Settings } from "../../rules/settings";
import type { Address } from "../address";
import { sheetOf, worded, type Design, type Lists, type Sheet, type Table } from "../description";
import { drawBook } from "../draw";
import type { Drawing } from "../drawing";
import type { OpenMaster, OpenPlayer } from "../open";
import { SPANISH } from "../phrases";
import { locate, rowAt } from "../reading";
import { factsOf, type Facts } from "./facts";
import { ARMIES } from "./tables/armies";
import { CALCULATOR, NO_TRIAL } from "./tables/calculator";
import { CARDS, DECK, HAZARDS_LAID } from "./tables/cards";
import { CARRIED_LETTERS, MISSION_LIST, MISSIONS, PACTS, PROPOSALS, TITLES } from "./tables/court";
import { HOUSES, PLAYERS_GENERAL, RULES, type Standing } from "./tables/general";
import { REPORT, SIGHTINGS } from "./tables/knowledge";
import { FOREIGN_SETTLEMENTS, ROADS, SETTLEMENTS, STATIONS } from "./tables/land";
import { ANSWER_ORDERS, COURT_ORDERS, LETTER_ORDERS, SETTLEMENT_ORDERS, UNIT_ORDERS } from "./tables/turn";
import { PERSONALITIES, TROOPS } from "./tables/units";
import { BLOCKS, CATALOGUE, TRAININGS } from "./tables/works";
import { captionOf, FORMAT, type ListOf } from "./vocabulary";

export interface PlayerBook {
  readonly view: View;
  readonly orders: Orders;
}

type PlayerSheet = Sheet<PlayerBook, Facts>;

const ordered = <List extends keyof Orders>(
  list: List,
  table: Table<Orders[List][number], Facts>,
  spare = 0,
): PlayerSheet =>
  sheetOf(table, { list, zone: "grey", spare, rows: ({ orders }: PlayerBook) => orders[list] });

/** Both the orders and the view have a list of settlements, so the view's lists carry a prefix. */
const known = <List extends ListOf<View>>(
  list: List,
  table: Table<View[List][number], Facts>,
  use?: Pick<Sheet, "optional" | "bare">,
): PlayerSheet =>
  sheetOf(table, {
    list: `view.${list}`,
    zone: "plain",
    ...use,
    rows: ({ view }: PlayerBook) => view[list],
  });

const IF_ANY = { optional: true };
const FOR_THE_MAP = { bare: true };

export const ORDER_SHEETS = [
  ordered("units", UNIT_ORDERS),
  ordered("settlements", SETTLEMENT_ORDERS),
  ordered("letters", LETTER_ORDERS, 10),
  ordered("court", COURT_ORDERS, 10),
  ordered("answers", ANSWER_ORDERS),
];

export const ordersIn = (lists: Lists): Orders =>
  Object.fromEntries(ORDER_SHEETS.map(({ list }) => [list, lists[list]])) as unknown as Orders;

function viewIn(lists: Lists): View {
  const standing = lists.standing?.[0] as Standing;
  const { name, id, turn, deadline, timeZone, masterEmail, notice, player, ...rest } = standing;
  const held = Object.entries(lists).filter(([list]) => list.startsWith("view."));
  return {
    ...{ name, id, turn, deadline, timeZone, masterEmail, notice },
    settings: lists.settings?.[0] as Settings,
    player: { id: player, ...rest },
    ...(Object.fromEntries(held.map(([list, rows]) => [list.slice("view.".length), rows])) as unknown as Pick<
      View,
      ListOf<View>
    >),
  };
}

export const PLAYER_BOOK: Design<PlayerBook, Facts> = {
  kind: "Conquista Rokugan: jugador",
  format: FORMAT,
  phrases: SPANISH,
  guarded: false,
  steps: [
    "Guarda este archivo en tu ordenador, ábrelo y pulsa «Habilitar edición».",
    "Abre el panel Conquista Rokugan, en Excel o como página web: comprueba tus órdenes según las escribes.",
    "Rellena las celdas grises, empezando por la hoja Turno, y envía el archivo al máster antes del plazo.",
  ],
  sheets: [
    ...ORDER_SHEETS,
    known("report", REPORT, IF_ANY),
    known("sightings", SIGHTINGS, IF_ANY),
    sheetOf(PLAYERS_GENERAL, {
      list: "standing",
      zone: "plain",
      rows: ({ view }: PlayerBook) => [{ ...view.player, ...view, player: view.player.id }],
    }),
    known("personalities", PERSONALITIES),
    known("troops", TROOPS),
    known("armies", ARMIES),
    known("settlements", SETTLEMENTS),
    sheetOf(CALCULATOR, { list: "trial", zone: "grey", rows: () => [NO_TRIAL] }),
    known("cards", CARDS),
    known("deck", DECK),
    known("catalogue", CATALOGUE, IF_ANY),
    known("trainings", TRAININGS, IF_ANY),
    known("blocks", BLOCKS, IF_ANY),
    known("missions", MISSIONS, IF_ANY),
    known("missionList", MISSION_LIST, IF_ANY),
    known("proposals", PROPOSALS, IF_ANY),
    known("pacts", PACTS, IF_ANY),
    known("titles", TITLES, IF_ANY),
    known("carriedLetters", CARRIED_LETTERS, IF_ANY),
    known("hazards", HAZARDS_LAID, IF_ANY),
    known("houses", HOUSES),
    known("foreignSettlements", FOREIGN_SETTLEMENTS, FOR_THE_MAP),
    known("stations", STATIONS, FOR_THE_MAP),
    known("roads", ROADS, FOR_THE_MAP),
    sheetOf(RULES, { list: "settings", zone: "plain", rows: ({ view }: PlayerBook) => [view.settings] }),
  ],
  heading: ({ view }) => [
    view.name,
    `${view.player.family || view.player.id} · ${captionOf(view.turn)}`,
    view.deadline && `Plazo: ${view.deadline} (${view.timeZone})`,
    view.masterEmail && `Máster: ${view.masterEmail}`,
    view.notice,
  ],
  assemble: (lists) => ({ view: viewIn(lists), orders: ordersIn(lists) }),
  derive: ({ view }) => factsOf(view),
  check: ({ view, orders }, texts) => worded(checkOrders(view, orders), texts.problems),
};

export const drawPlayer = (view: View, orders: Orders = standingOrders(view)): Drawing =>
  drawBook(PLAYER_BOOK, { view, orders });

export const orderCell = <List extends keyof Orders>(
  { reading }: OpenPlayer,
  list: List,
  index: number,
  field: keyof Orders[List][number] & string,
): Address => locate(reading, { list, index, field });

/** The code of the unit on whose row a cell is. */
export function unitAt({ reading }: OpenPlayer | OpenMaster, address: Address): string | undefined {
  const found = rowAt(reading, address);
  if (!found || !/\b(units|personalities|troops|armies)$/.test(found.list)) return undefined;
  const row: { unit?: string; code?: string } | undefined = reading.lists[found.list]?.[found.index];
  return row?.unit ?? row?.code;
}
