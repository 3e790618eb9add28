import fc from "fast-check";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { isStored, ZONES } from "../../src/sheets/description";
import { drawBook } from "../../src/sheets/draw";
import { headerKey } from "../../src/sheets/layout";
import { openBook } from "../../src/sheets/open";
import { readBook } from "../../src/sheets/reading";
import { redraw } from "../../src/sheets/redraw";
import { leftBehind } from "../../src/sheets/rokugan/left-behind";
import { drawMaster, MASTER_BOOK } from "../../src/sheets/rokugan/master";
import { drawPlayer, PLAYER_BOOK } from "../../src/sheets/rokugan/player";
import { bookOf, campaign, cellOf, masterBook, orders, playerBook, type, view } from "./books";

test("a player's workbook gives back the view and the orders", () => {
  const opened = openBook(playerBook());
  expect(opened).toMatchObject({ kind: "player", sound: true });
  expect(opened.view).toEqual(view);
  expect(opened.orders).toEqual(orders);
});

test("the master's workbook gives back the campaign", () => {
  const opened = openBook(masterBook());
  expect(opened).toMatchObject({ kind: "master", sound: true });
  expect(opened.campaign).toEqual(campaign);
  expect(opened.reading.doubts).toEqual([]);
});

test("what the master wrote beside a form is named as staying behind", () => {
  const book = masterBook();
  type(book, { sheet: "General", row: 5, column: 4 }, "apunte");
  expect(leftBehind(openBook(book).reading)).toEqual(["General: E6"]);
});

test("the master's notes follow their rows into the next workbook", () => {
  const book = masterBook();
  type(book, cellOf(book, "Tropas", "Notas", 1), "vigilar");
  type(book, cellOf(book, "Notas", "Nota"), "hablar con la Grulla");
  const next = bookOf(drawMaster({ ...campaign, troops: campaign.troops.slice(1) }, openBook(book).notes));
  const shown = ({ sheet, row, column }) => next.pages.find(({ name }) => name === sheet).cells[row][column];
  expect(shown(cellOf(next, "Tropas", "Notas", 0))).toBe("vigilar");
  expect(shown(cellOf(next, "Notas", "Nota"))).toBe("hablar con la Grulla");
});

/** Any value that a kind can read, found by offering it things that people type. */
function valuesOf(kind) {
  const typed = fc.oneof(
    fc.integer({ min: 1, max: 99 }),
    fc.double({ min: 0.001, max: 50, noNaN: true }),
    fc.constantFrom(
      "3-4-5",
      "uno, dos",
      "=A1",
      "ñandú",
      ...(Array.isArray(kind.choices) ? kind.choices : []),
    ),
  );
  const read = typed.map((cell) => kind.read(cell, (_, name) => name)).filter((parsed) => "value" in parsed);
  const values = read.map(({ value }) => value);
  return kind.required ? values : fc.oneof({ arbitrary: values, weight: 3 }, fc.constant(kind.blank));
}

describe.each([PLAYER_BOOK, MASTER_BOOK])("$kind", (design) => {
  test("any rows at all come back from every sheet as they were drawn", () => {
    const rowsOf = ({ columns, form }) => {
      const fields = columns.filter(isStored).map(({ field, kind }) => [field, valuesOf(kind)]);
      const isFilled = (row) =>
        columns.filter(isStored).some(({ field, kind }) => kind.write(row[field]) !== null);
      const row = fc.record(Object.fromEntries(fields), { noNullPrototype: true }).filter(isFilled);
      return fc.array(row, { minLength: form ? 1 : 0, maxLength: form ? 1 : 3 });
    };
    const anyLists = fc.record(Object.fromEntries(design.sheets.map((sheet) => [sheet.list, rowsOf(sheet)])));
    fc.assert(
      fc.property(anyLists, (lists) => {
        const content = design.assemble(lists);
        const reading = readBook(design, bookOf(drawBook(design, content)));
        expect(reading.misreads).toEqual([]);
        expect(reading.content).toEqual(content);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("headers differ within a sheet, and hints fit Excel's limits", () => {
    for (const { columns } of design.sheets) {
      expect(new Set(columns.map(({ header }) => headerKey(header))).size).toBe(columns.length);
      expect(columns.filter(({ header, hint }) => header.length > 32 || hint.length > 255)).toEqual([]);
    }
  });
});

const cellsIn = ({ row, column, rows, columns }) =>
  Array.from(
    { length: rows * columns },
    (_, i) => `${row + Math.floor(i / columns)},${column + (i % columns)}`,
  );

const cellsWhere = (sheet, role) =>
  sheet.styles.filter(({ style }) => style.role === role).flatMap(({ area }) => cellsIn(area));

test("a player's file opens the grey cells and no others", () => {
  for (const sheet of drawPlayer(view).sheets.slice(1)) {
    expect(sheet.unlocked.flatMap(cellsIn).sort()).toEqual(cellsWhere(sheet, "grey").sort());
  }
});

test("the master's file opens only the notes and the calculator, which no written value follows", () => {
  const open = drawMaster(campaign).sheets.filter(({ unlocked }) => unlocked.length > 0);
  for (const { name, cells, unlocked } of open.filter(
    ({ name }) => !["Notas", "Calculadora"].includes(name),
  )) {
    expect([name, unlocked.map(({ column, columns }) => cells[3].slice(column, column + columns))]).toEqual([
      name,
      [["Notas"]],
    ]);
  }
  expect(open.length).toBeGreaterThan(2);
});

test("a column grows to fit a long name, even one that has a width of its own", () => {
  const { name } = campaign.cards.find(({ unit }) =>
    campaign.personalities.some(({ code }) => code === unit),
  );
  const long = "Travesía fuera de todo camino";
  const renamed = (card) => (card.name === name ? { ...card, name: long } : card);
  const { sheets } = drawMaster({
    ...campaign,
    cards: campaign.cards.map(renamed),
    deck: campaign.deck.map(renamed),
  });
  const { cells, widths } = sheets.find((sheet) => sheet.name === "Personalidades");
  expect(widths[cells.find((row) => row.includes(long)).indexOf(long)]).toBeGreaterThan(long.length);
});

test("no two styles share a cell, and every zone is used", () => {
  const { sheets } = drawPlayer(view, orders);
  for (const { styles } of sheets) {
    const cells = styles.flatMap(({ area }) => cellsIn(area));
    expect(new Set(cells).size).toBe(cells.length);
  }
  for (const role of [...ZONES, "scroll"])
    expect(sheets.slice(1).flatMap((sheet) => cellsWhere(sheet, role))).not.toEqual([]);
});

test("redrawing a file that nobody has touched gives the same drawing", () => {
  const drawn = drawPlayer(view, orders);
  const withoutCells = ({ sheets }) => sheets.map(({ cells: _, ...rest }) => rest);
  const again = redraw(openBook(bookOf(drawn)).reading, "file");
  expect(withoutCells(again)).toEqual(withoutCells(drawn));
  expect(openBook(bookOf(again)).orders).toEqual(orders);
});

test("a player's workbook holds no secret of the master's or of another player's", () => {
  const secret = newCampaign({ seed: "una semilla muy secreta" });
  const others = secret.personalities.filter(({ owner }) => owner !== "leon");
  const text = JSON.stringify(bookOf(drawPlayer(viewFor(secret, "leon"))));
  for (const word of [secret.seed, ...others.map(({ code }) => `"${code}"`)])
    expect(text).not.toContain(word);
});
