import * as texts from "../../src/i18n/es";
import { cellName } from "../../src/sheets/address";
import { findingsOf } from "../../src/sheets/findings";
import { openBook } from "../../src/sheets/open";
import { orderCell, unitAt } from "../../src/sheets/rokugan/player";
import { changedCells } from "../../src/sheets/rokugan/changed-cells";
import { readReturned } from "../../src/sheets/rokugan/returned";
import { campaign, cellOf, HEADER_ROW, masterBook, orders, pageOf, playerBook, type, view } from "./books";

const everyPage = (change) => (book) => ({ pages: book.pages.map((page) => ({ ...page, ...change(page) })) });
const isList = ({ name }) => !["Inicio", "General", "Reglas", "Calculadora"].includes(name);
const padded = (row) => Array.from({ length: 45 }, (_, i) => row[i] ?? null);

const HANDLINGS = {
  "a title above the header": everyPage(({ cells }) => ({ cells: [["Mi ficha"], [], ...cells] })),
  "a column added in front": everyPage(({ cells }) => ({ cells: cells.map((row) => ["mío", ...row]) })),
  "a column added after the first": everyPage(({ cells }) => ({
    cells: cells.map((row) => row.toSpliced(1, 0, null)),
  })),
  "columns in reverse": everyPage(({ cells }) => ({ cells: cells.map((row) => padded(row).reverse()) })),
  "our own lines with non-breaking spaces": everyPage(({ cells }) => ({
    cells: cells.map((row) =>
      row.map((cell) => (/^(▲|Libro$)/.test(cell) ? `${cell} `.replaceAll(" ", "\u00a0") : cell)),
    ),
  })),
  "empty rows between": everyPage(({ cells }) => ({ cells: cells.flatMap((row) => [row, [" ", ""]]) })),
  "sheets renamed in capitals": everyPage(({ name }) => ({ name: name.toUpperCase().replace("É", "E") })),
  "sheets reordered": ({ pages }) => ({ pages: pages.toReversed() }),
  "headers retyped": everyPage(
    (page) =>
      isList(page) && {
        cells: page.cells.with(
          HEADER_ROW,
          page.cells[HEADER_ROW].map((header) => ` ${header.toUpperCase().replace("°", "º")}\u00a0`),
        ),
      },
  ),
};

describe.each(Object.entries(HANDLINGS))("%s", (_, handle) => {
  test("changes no order, and no issued cell", () => {
    const book = handle(playerBook());
    expect(readReturned(book)).toMatchObject({
      kind: "player",
      sound: true,
      player: "leon",
      turn: 1,
      orders,
    });
    expect(openBook(book).view).toEqual(view);
    expect(changedCells(book, view)).toEqual([]);
  });

  test("changes nothing in a campaign", () => {
    const opened = openBook(handle(masterBook()));
    expect(opened.reading.misreads).toEqual([]);
    expect(opened.campaign).toEqual(campaign);
  });
});

test("a setting parted from its name is not taken for the default, and the formulas' loss is pointed out", () => {
  const book = masterBook();
  const { cells } = pageOf(book, "Reglas");
  cells[HEADER_ROW][1] = 55;
  cells.forEach((row) => row.splice(1, 0, "mío"));
  const opened = openBook(book);
  expect(opened.campaign.settings.purse).toBe(55);
  expect(findingsOf(opened, texts)).toMatchObject([{ sheet: "Reglas", code: "valuesApart" }]);
});

test("sorted rows keep their orders", () => {
  const book = playerBook();
  const { cells } = pageOf(book, "Turno");
  cells.push(...cells.splice(HEADER_ROW + 1).reverse());
  expect(readReturned(book).orders.units).toEqual(orders.units.toReversed());
  expect(changedCells(book, view)).toEqual([]);
});

test("a row typed below the closing line is read", () => {
  const book = playerBook();
  pageOf(book, "Corte").cells.push(["Romper alianza", "fenix"]);
  expect(readReturned(book).orders.court.at(-1)).toMatchObject({ action: "Romper alianza", target: "fenix" });
});

test("a changed red or issued cell is listed and does not reach the orders; #NAME? is no change", () => {
  const book = playerBook();
  const [at, mov] = [cellOf(book, "Tropas", "At"), cellOf(book, "Turno", "Mov del mes")];
  type(type(book, at, 99), mov, 40);
  type(book, cellOf(book, "Territorios", "Koku"), { error: "#NAME?" });
  expect(changedCells(book, view)).toMatchObject([
    { ...mov, found: 40 },
    { ...at, issued: view.troops[0].at, found: 99 },
  ]);
  expect(readReturned(book)).toMatchObject({ sound: true, orders });
});

describe("what is ambiguous is named, never guessed", () => {
  const problemsOf = (book) =>
    readReturned(book).reading.misreads.map(({ problem, ...cell }) => [problem.code, cell]);

  test("an error in a grey cell", () => {
    const book = playerBook();
    const cell = cellOf(book, "Turno", "Objetivo 1");
    expect(problemsOf(type(book, cell, { error: "#REF!" }))).toEqual([["errorValue", cell]]);
  });

  test("a formula counts by its result, if it has one", () => {
    const book = playerBook();
    const cell = cellOf(book, "Turno", "Objetivo 1");
    (pageOf(book, "Turno").formulas[cell.row] = [])[cell.column] = "=Z1";
    expect(readReturned(book)).toMatchObject({ sound: true, orders });
    expect(problemsOf(type(book, cell, null))).toEqual([["uncalculated", cell]]);
  });

  test("an action merged over two units", () => {
    const book = playerBook();
    pageOf(book, "Turno").merges = [{ ...cellOf(book, "Turno", "Acción 1", 2), rows: 2, columns: 1 }];
    expect(problemsOf(book)).toEqual([["merged", cellOf(book, "Turno", "Acción 1", 3)]]);
  });

  test("orders with no code", () => {
    const book = playerBook();
    const cell = cellOf(book, "Turno", "N°");
    expect(problemsOf(type(book, cell, null))).toEqual([["blank", cell]]);
  });

  test("a header that is doubled, and the one that it replaced", () => {
    const book = playerBook();
    type(book, cellOf(book, "Turno", "Acción 2", -1), "Acción 1");
    expect(problemsOf(book).map(([code]) => code)).toEqual(["repeatedHeader", "missingHeader"]);
  });

  test("a deleted sheet", () => {
    const book = { pages: playerBook().pages.filter(({ name }) => name !== "Mensajes") };
    expect(findingsOf(openBook(book), texts)).toMatchObject([
      { code: "missingSheet", what: "Falta la hoja Mensajes." },
    ]);
  });
});

describe("findings on the master's workbook", () => {
  const findingsAfter = (sheet, header, value) => {
    const book = masterBook();
    const cell = cellOf(book, sheet, header, 1);
    const opened = openBook(type(book, cell, value));
    return { opened, cell: cellName(cell), findings: findingsOf(opened, texts) };
  };

  test("a blank At is reported once, and the campaign is not to be played", () => {
    const { opened, cell, findings } = findingsAfter("Tropas", "At", null);
    expect(findings).toMatchObject([{ sheet: "Tropas", cell, code: "blank", gravity: "unclear" }]);
    expect(opened.sound).toBe(false);
  });

  test("the game's own finding lands on its cell", () => {
    const { cell, findings } = findingsAfter("Caminos", "A", 9999);
    expect(findings).toContainEqual(expect.objectContaining({ sheet: "Caminos", cell }));
  });

  test.each([
    ["Jugador", "LEÓN "],
    ["At", ` ${campaign.troops[1].at}`],
  ])("%s typed as %p is understood, with a warning for the formulas' sake", (header, typed) => {
    const { opened, cell, findings } = findingsAfter("Tropas", header, typed);
    expect(opened.campaign).toEqual(campaign);
    expect(findings).toMatchObject([{ cell, code: "respell", gravity: "warning" }]);
  });
});

test("an order's cell and a cell's unit are found wherever the table has moved", () => {
  const opened = openBook(HANDLINGS["a title above the header"](playerBook()));
  const drawn = cellOf(playerBook(), "Turno", "Objetivo 2", 4);
  const cell = orderCell(opened, "units", 4, "target2");
  expect(cell).toEqual({ ...drawn, row: drawn.row + 2 });
  expect(unitAt(opened, cell)).toBe(orders.units[4].unit);
  expect(unitAt(opened, orderCell(opened, "settlements", 0, "action"))).toBeUndefined();
  expect(orderCell(opened, "court", 1, "action").row).toBe(orderCell(opened, "court", 0, "action").row + 1);
});

test("an empty, a foreign and a newer workbook are told apart", () => {
  const only = (cells) => ({ pages: [{ name: "Hoja1", cells, formulas: [] }] });
  expect(openBook(only([[""]]))).toEqual({ kind: "empty" });
  expect(openBook(only([["Libro", "El Quijote"]]))).toEqual({ kind: "foreign" });
  const book = playerBook();
  pageOf(book, "Inicio").cells.find(([label]) => label === "Formato")[1] = 2;
  expect(openBook(book)).toEqual({ kind: "newer", format: 2 });
});
