import { choicesFor, fromClipboard, valueOf } from "../../src/taskpane/grid/cells";
import { withEntries } from "../../src/taskpane/workbook/patch";

test.each([
  ["one cell", "Mover", [["Mover"]]],
  ["nothing", "", [[""]]],
  [
    "rows from Excel for Windows",
    "a\t\tb\r\nc\td\t\r\n",
    [
      ["a", "", "b"],
      ["c", "d", ""],
    ],
  ],
  ["a cell of two lines", '"Señor:\n""ríndete"""\tla1\n', [['Señor:\n"ríndete"', "la1"]]],
  ["a quotation inside a cell", '"Nunca", dijo', [['"Nunca", dijo']]],
])("the clipboard holds %s", (_, text, rows) => {
  expect(fromClipboard(text)).toEqual(rows);
});

test.each([
  ["12", "General", 12],
  ["-1.5", "General", -1.5],
  ["012", "@", "012"],
  ["1-2-3", "General", "1-2-3"],
  ["=1+1", "General", "=1+1"],
  ["", "@", null],
])("%j typed in a cell of format %s is %j", (text, format, value) => {
  expect(valueOf(text, { format })).toBe(value);
});

test("a drop-down offers the filled cells that it refers to", () => {
  const drawing = {
    sheets: [{ name: "Mis listas", cells: [["x", "Título"], ["x", "sí"], [], ["x", 7], ["x", "fuera"]] }],
  };
  expect(choicesFor(drawing, { list: "'Mis listas'!$B$2:$B$4" })).toEqual(["sí", "7"]);
  expect(choicesFor(drawing, { list: "'Mis listas'!$B$2" })).toEqual(["sí"]);
  expect(choicesFor(drawing, {})).toEqual([]);
});

test("an entry replaces its cell's formula, and leaves the old book and other pages as they were", () => {
  const page = (name) => ({ name, cells: [[1, 2]], formulas: [["=1", "=2"]] });
  const book = { pages: [page("a"), page("b")] };
  const { pages } = withEntries(book, [{ sheet: "a", row: 0, column: 1, value: "x" }]);
  expect(pages[0]).toEqual({ name: "a", cells: [[1, "x"]], formulas: [["=1", null]] });
  expect(pages[1]).toBe(book.pages[1]);
  expect(book.pages[0]).toEqual(page("a"));
});
