/** What people type, against every parser that it meets. */
import fc from "fast-check";
import { checkOrders } from "../../src/game/check";
import { standingOrders } from "../../src/game/standing-orders";
import { chronicled } from "../../src/game/chronicle";
import { isError } from "../../src/game/findings";
import { routeIn } from "../../src/game/roads";
import { COURT_VERBS, UNIT_VERBS } from "../../src/game/orders/verbs";
import { resolve } from "../../src/game/resolve";
import { viewFor } from "../../src/game/view";
import * as texts from "../../src/i18n/es";
import { readNumber } from "../../src/rules/numbers";
import { readWord, spellings } from "../../src/rules/words";
import { findingsOf } from "../../src/sheets/findings";
import { openBook } from "../../src/sheets/open";
import { changedCells } from "../../src/sheets/rokugan/changed-cells";
import { drawMaster } from "../../src/sheets/rokugan/master";
import { drawPlayer, ORDER_SHEETS } from "../../src/sheets/rokugan/player";
import { readReturned, returnedFindings } from "../../src/sheets/rokugan/returned";
import { withoutUnread } from "../../src/sheets/rokugan/unread-orders";
import { campaign, ordersOf, PLAYERS } from "../files/week";
import { AWKWARD_TEXTS, bookOf, HEADER_ROW, pageOf, type } from "./books";

const holds = (property, numRuns = 200) => fc.assert(property, { seed: 7, numRuns });
const spaces = fc.constantFrom("", " ", "\u00a0", "\t ");
const view = viewFor(campaign, "leon");

test("a number is the same with a comma or a point, a sign and spaces", () =>
  holds(
    fc.property(
      fc.integer({ min: -9999, max: 9999 }),
      fc.constantFrom(",", "."),
      fc.constantFrom("", "+"),
      spaces,
      (cents, mark, plus, space) => {
        const typed = `${space}${cents < 0 ? "" : plus}${String(cents / 100).replace(".", mark)}${space}`;
        expect(readNumber(typed)).toBe(cents / 100);
      },
    ),
  ));

test("a number whose thousands are parted is never read", () =>
  holds(
    fc.property(fc.integer({ min: 1000 }), fc.constantFrom("de", "en", "fr"), (number, locale) => {
      expect(readNumber(number.toLocaleString(locale))).toBeUndefined();
    }),
  ));

test("a route is the same however its steps are parted", () => {
  const step = fc.tuple(
    fc.integer({ min: 1, max: 999 }),
    fc.constantFrom("-", " - ", "–", ", ", ",", " ", " → ", "->", "\n"),
  );
  holds(
    fc.property(fc.array(step, { minLength: 1 }), (steps) => {
      expect(routeIn(steps.flat().slice(0, -1).join(""))).toEqual(steps.map(([station]) => station));
    }),
  );
});

test("a word is the same in any case, with or without accents and stray spaces", () => {
  const word = fc
    .constantFrom(...Object.entries(COURT_VERBS))
    .chain(([id, [spelling]]) => fc.tuple(fc.constant(id), fc.mixedCase(fc.constant(spelling))));
  holds(
    fc.property(word, fc.constantFrom("$&", ""), spaces, ([id, spelling], accent, space) => {
      const typed = spelling.normalize("NFD").replace(/\p{M}/gu, accent).replaceAll(" ", ` ${space}`);
      expect(readWord(COURT_VERBS, `${space}${typed}${space}`)).toBe(id);
    }),
  );
});

test("experience is counted the same however it is written", () => {
  const standing = standingOrders(view);
  const unit = standing.units.find((row) => view.troops.some(({ code }) => code === row.unit));
  const purchase = fc.tuple(
    fc.constantFrom("At+N", "N def", "+N MOV", "at + N"),
    fc.integer({ min: 20, max: 99 }),
  );
  holds(
    fc.property(fc.array(purchase, { minLength: 1 }), fc.constantFrom(", ", ";", "\n"), (purchases, mark) => {
      const experience = purchases.map(([form, points]) => form.replace("N", points)).join(mark);
      const findings = checkOrders(view, { ...standing, units: [{ ...unit, experience }] });
      expect(findings.find(({ field }) => field === "experience").problem).toMatchObject({
        code: "tooLittleExperience",
        spent: purchases.reduce((sum, [, points]) => sum + points, 0),
      });
    }),
    30,
  );
});

describe("whatever is typed in a few cells", () => {
  const WORDS = [
    ...spellings(UNIT_VERBS),
    ...spellings(COURT_VERBS),
    ...PLAYERS,
    "constructor",
    "__proto__",
    "sí",
  ];
  const anything = fc.oneof(
    fc.constantFrom(null, true, -1, 0, 0.5, 1e21, { error: "#REF!" }, ...AWKWARD_TEXTS),
    fc.constantFrom(...WORDS),
    fc.constantFrom(
      ...[...campaign.troops, ...campaign.armies, ...campaign.personalities].map(({ code }) => code),
    ),
    fc.constantFrom(...view.cards.map(({ name }) => name)),
    fc.nat(40),
    fc.string({ unit: "grapheme" }),
  );

  function scribbled(drawing, sheets, most) {
    const scribble = fc.tuple(fc.constantFrom(...sheets), fc.nat(), fc.nat(), anything);
    return fc.array(scribble, { minLength: 1, maxLength: most, size: "max" }).map((scribbles) => {
      const book = bookOf(drawing);
      for (const [sheet, down, across, value] of scribbles) {
        const { cells } = pageOf(book, sheet);
        const row = HEADER_ROW + (down % Math.min(25, cells.length - HEADER_ROW));
        type(book, { sheet, row, column: across % cells[HEADER_ROW].length }, value);
      }
      return book;
    });
  }

  /** Plays a turn, and reads the master's next workbook. */
  function findingsAfter(start, orders) {
    const next = chronicled(resolve(start, orders), texts.events(start));
    return findingsOf(openBook(bookOf(drawMaster(next))), texts).filter(isError);
  }

  test("of a player's sheet is judged, and leaves a sound campaign", () => {
    const books = scribbled(
      drawPlayer(view, ordersOf("leon")),
      ORDER_SHEETS.map(({ name }) => name),
      80,
    );
    holds(
      fc.property(books, (book) => {
        const returned = readReturned(book);
        const told = [returnedFindings(returned, view, texts), changedCells(book, view)];
        expect(JSON.stringify(told)).not.toMatch(/undefined|\[object/);
        expect(findingsAfter(campaign, { leon: withoutUnread(returned.reading, "leon").orders })).toEqual([]);
      }),
      40,
    );
  });

  test("of the master's workbook is an error at a cell, or a campaign that can be played", () => {
    const drawing = drawMaster(campaign);
    const sheets = drawing.sheets
      .map(({ name }) => name)
      .filter((name) => !["Inicio", "Listas"].includes(name));
    const orders = Object.fromEntries(PLAYERS.map((id) => [id, ordersOf(id)]));
    holds(
      fc.property(scribbled(drawing, sheets, 2), (book) => {
        const master = openBook(book);
        if (!findingsOf(master, texts).some(isError))
          expect(findingsAfter(master.campaign, orders)).toEqual([]);
      }),
      80,
    );
  });
});
