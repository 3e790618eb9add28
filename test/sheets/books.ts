/** Books to test with, and the things that people do to them. */
import { newCampaign } from "../../src/game/setup/new-campaign";
import { BLANK_COURT_ORDERS, BLANK_LETTER_ORDERS } from "../../src/game/state/orders";
import { standingOrders } from "../../src/game/standing-orders";
import { viewFor } from "../../src/game/view";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer } from "../../src/sheets/rokugan/player";

export const AWKWARD_TEXTS = [
  "=1+1",
  "-2",
  "3:1",
  "#N/A",
  "_x0041_",
  "<b>&amp;",
  "../x",
  "1-2-3",
  "007",
  "a\nb  c",
];

const fresh = newCampaign({ seed: "sheets" });
const line = { mark: null, unit: null, stations: [], readers: ["leon"], step: 0 };

export const campaign = {
  ...fresh,
  chronicle: [
    { ...line, section: "battles", text: "Hubo una batalla.", mark: "march", unit: "la1", stations: [3, 4] },
    ...AWKWARD_TEXTS.map((text) => ({ ...line, section: "letters", text })),
  ],
};

export const view = viewFor(campaign, "leon");

const standing = standingOrders(view);

export const orders = {
  ...standing,
  units: standing.units.map((unit, i) =>
    i < 3 ? { ...unit, action1: "Mover", target1: `${i + 1}-2-3` } : unit,
  ),
  letters: AWKWARD_TEXTS.map((text) => ({ ...BLANK_LETTER_ORDERS, to: "grulla", text })),
  court: [{ ...BLANK_COURT_ORDERS, action: "Dar papeles", target: "grulla" }],
};

export const bookOf = (drawing) => ({
  pages: drawing.sheets.map(({ name, cells }) => ({
    name,
    cells: cells.map((row) => [...row]),
    formulas: [],
  })),
});

export const playerBook = () => bookOf(drawPlayer(view, orders));
export const masterBook = () => bookOf(drawMaster(campaign));

export const HEADER_ROW = 3;

export const pageOf = (book, name) => book.pages.find((page) => page.name === name);

/** A cell of a list as drawn: under a header, on the nth row. */
export function cellOf(book, sheet, header, nth = 0) {
  const column = pageOf(book, sheet).cells[HEADER_ROW].indexOf(header);
  if (column < 0) throw new Error(`No ${header} in ${sheet}`);
  return { sheet, row: HEADER_ROW + 1 + nth, column };
}

export function type(book, { sheet, row, column }, value) {
  const cells = (pageOf(book, sheet).cells[row] ??= []);
  cells[column] = value;
  return book;
}

export function activate(book, plan) {
  for (const { sheet, writes } of plan.sheets) {
    const { formulas: written } = pageOf(book, sheet);
    for (const { area, formulas } of writes) {
      formulas.forEach(([formula], i) => ((written[area.row + i] ??= [])[area.column] = formula));
    }
  }
  return book;
}
