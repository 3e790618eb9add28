import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { writeXlsx as writeCells } from "hucre";
import { nextTurnFiles } from "../../src/files/commit";
import { previewWeek } from "../../src/files/preview";
import { masterFile } from "../../src/files/issue";
import { standingOrders } from "../../src/game/standing-orders";
import { resolve } from "../../src/game/resolve";
import { viewFor } from "../../src/game/view";
import { cellName } from "../../src/sheets/address";
import { NO_NOTES } from "../../src/sheets/rokugan/master";
import { cellOf, HEADER_ROW, pageOf, type } from "../sheets/books";
import { arrivalsOf, campaign, handled, open, ordersOf, PLAYERS, sheetOf, week } from "./week";

const idle = () => sheetOf("leon", campaign, standingOrders(viewFor(campaign, "leon")));
const withoutTrace = ({ decisions, ...state }) => state;

/** Types beside a name of the sheet General. */
const inGeneral = (name, value) => (book) => {
  pageOf(book, "General").cells.find(([label]) => label === name)[1] = value;
};

let sheet, clean, rested;
beforeAll(async () => {
  sheet = await sheetOf("leon");
  clean = await week({ "leon.xlsx": sheet });
  rested = await week({});
});

test("the files give the turn that their orders give", () => {
  const { campaign: direct, events } = resolve(
    campaign,
    Object.fromEntries(PLAYERS.map((id) => [id, ordersOf(id)])),
  );
  expect(clean.roll.complete).toBe(true);
  expect(clean.events).toEqual(events);
  expect(clean.next).toEqual({ ...direct, deadline: "2027-01-15 23:59", chronicle: clean.next.chronicle });
  expect(clean.next.troops).not.toEqual(rested.next.troops);
});

test("the workbooks that are written hold what the preview showed", async () => {
  const [master, ...others] = await nextTurnFiles(clean, NO_NOTES);
  const { campaign: written } = await open(master.bytes);
  expect(written).toEqual(clean.next);
  expect(clean.treasuries.map(({ player, after }) => [player, after])).toEqual(
    written.players.map(({ id, koku }) => [id, koku]),
  );
  const issued = await open(others.find(({ path }) => path === "fichas/leon-002.xlsx").bytes);
  expect(issued.view).toEqual(viewFor(written, "leon"));
});

test("the order, names and copies of the files change nothing", async () => {
  const sheets = [...(await Promise.all(PLAYERS.map((id) => sheetOf(id)))), await idle()];
  const play = async (names, files) => {
    const arrivals = await arrivalsOf(
      Object.fromEntries(files.map((bytes, i) => [`${names[i]} ${i}`, bytes])),
    );
    const { next, fingerprint } = await previewWeek(campaign, arrivals, []);
    return { next, fingerprint };
  };
  const expected = await play([], sheets);
  const names = fc.array(fc.constantFrom("grulla-001.xlsx", "a.pdf", "z.eml", "ñ/leon"), { minLength: 5 });
  const shuffled = fc.shuffledSubarray([...sheets, sheets[1]], { minLength: 5 });
  await fc.assert(
    fc.asyncProperty(names, shuffled, async (...files) => expect(await play(...files)).toEqual(expected)),
    { seed: 3, numRuns: 5 },
  );
});

describe("a missing sheet", () => {
  test("holds the turn up, and is a missed turn if the master goes on", () => {
    expect(rested).toMatchObject({ roll: { complete: false }, leon: { status: "missing" }, missed: 1 });
    expect(clean.missed).toBe(0);
  });

  test("is neither once excused", async () => {
    const excused = await week({}, [{ kind: "excuse", subject: "León", value: "" }]);
    expect(excused).toMatchObject({ roll: { complete: true }, missed: 0 });
  });

  test("of an unowned family is not waited for, unless no sheet at all has come", async () => {
    const unowned = (ids) => ({
      ...campaign,
      players: campaign.players.map((player) => ({ ...player, unowned: ids.includes(player.id) })),
    });
    const { roll, next } = await previewWeek(unowned(PLAYERS.slice(1)), await arrivalsOf({ sheet }), []);
    expect(roll.complete).toBe(true);
    expect(next.players.map(({ missedTurns }) => missedTurns)).toEqual([0, 0, 0]);
    expect((await previewWeek(unowned(PLAYERS), [], [])).roll.complete).toBe(false);
  });

  test("of an unowned family gives way to automatic orders, also in a replay, unless the master rests it", async () => {
    const [, id] = PLAYERS;
    const players = campaign.players.map((player) => ({ ...player, unowned: player.id === id }));
    const week = (decisions) => previewWeek({ ...campaign, players }, [], decisions);
    const marches = ({ events }) => events.filter(({ code }) => code === "marched").length;
    const alone = await week([]);
    expect([Object.keys(alone.orders), marches(alone) > 0]).toEqual([[id], true]);
    expect((await week(alone.next.decisions)).fingerprint).toBe(alone.fingerprint);
    for (const kind of ["sheet", "excuse"]) {
      const rested = await week([{ kind, subject: id, value: "" }]);
      expect([marches(rested), rested.next.players[1].missedTurns]).toEqual([0, 0]);
    }
  });
});

describe("a file that is no sheet for this turn is named, and not used", () => {
  const newer = (book) => void (pageOf(book, "Inicio").cells.find(([label]) => label === "Formato")[1] = 2);
  const numbers = () => zipSync({ "Index/Document.iwa": strToU8("x"), "preview.jpg": strToU8("x") });

  test.each([
    ["otherTurn", "a.xlsx", false, () => sheetOf("leon", { ...campaign, turn: 2 })],
    ["otherCampaign", "a.xlsx", false, () => sheetOf("leon", { ...campaign, id: "otra" })],
    ["notASheet", "a.xlsx", false, async () => (await masterFile(campaign)).bytes],
    ["notASheet", "a.xlsx", false, () => writeCells({ sheets: [{ name: "Compra", rows: [["pan"]] }] })],
    ["foreign", "nota.txt", false, () => strToU8("Mañana la envío.")],
    ["foreign", "a.xlsx", true, () => strToU8("<html>Inicia sesión</html>")],
    ["foreign", "a.numbers", true, numbers],
    ["empty", "a", true, () => new Uint8Array()],
    ["truncated", "a", true, () => sheet.slice(0, -100)],
    ["newer", "a", true, () => handled(newer)],
    ["unsigned", "a", true, () => handled(inGeneral("Jugador", null))],
    ["unknownPlayer", "a", true, () => handled(inGeneral("Jugador", "mantis"))],
    ["otherUnits", "a", true, () => handled(inGeneral("Jugador", PLAYERS[1]))],
  ])("%s, as %s; the turn waits: %s", async (code, name, blocks, make) => {
    const { roll, next } = await week({ "leon.xlsx": sheet, [name]: make() });
    expect(roll).toMatchObject({ strays: [{ name, code, blocks }], complete: !blocks });
    expect(next).toEqual(clean.next);
  });

  test("but lock files and the like are passed over", async () => {
    const litter = [
      "~$leon.xlsx",
      ".~lock.leon.ods#",
      ".DS_Store",
      "__MACOSX/a/._b",
      "a/Thumbs.db",
      ".gitkeep",
    ];
    const files = Object.fromEntries(litter.map((name) => [name, new Uint8Array(3)]));
    expect(await arrivalsOf({ ...files, "todo.zip": zipSync(files) })).toEqual([]);
  });
});

describe("two sheets from one player", () => {
  const choose = (value) => [{ kind: "sheet", subject: "leon", value }];

  test("count as one if their orders are the same", async () => {
    const twice = await week({ "a.xlsx": sheet, "b.xlsx": handled(() => {}) });
    expect(twice).toMatchObject({ roll: { complete: true }, next: clean.next });
  });

  test("wait for the master if they differ, and neither is played", async () => {
    const { roll, leon, next } = await week({ "a.xlsx": sheet, "b.xlsx": idle() });
    expect(roll.complete).toBe(false);
    expect(leon).toMatchObject({ status: "several", played: null, sheets: [{}, {}] });
    expect(next).toEqual(rested.next);
  });

  test("his choice is stored by its mark, which holds under any name", async () => {
    const { roll, next } = await week({ "x/a.xlsx": sheet, "b.xlsx": idle() }, choose("A.xlsx"));
    expect(roll.complete).toBe(true);
    expect(withoutTrace(next)).toEqual(withoutTrace(clean.next));
    expect(next.decisions).toEqual(choose(clean.leon.played.mark));
    expect((await week({ "x/a.xlsx": idle(), "b.xlsx": sheet }, next.decisions)).next).toEqual(next);
  });

  test("a choice of a file that is not there, or for nobody, is not passed over", async () => {
    const { roll, leon } = await week({ "a.xlsx": sheet }, choose("c.xlsx"));
    expect([roll.complete, leon.status]).toEqual([false, "choiceMissing"]);
    const { events } = await week({ "a.xlsx": sheet }, [
      { kind: "sheet", subject: "mantis", value: "a.xlsx" },
    ]);
    expect(events.at(-1).code).toBe("decisionUnused");
  });
});

describe("what a player does to red and issued cells", () => {
  test.each([
    ["Tropas", "At"],
    ["Tropas", "Estación"],
    ["Turno", "Mov del mes"],
    ["Turno", "Estación"],
    ["Territorios", "Koku"],
    ["Personalidades", "Gloria"],
  ])("%s, %s: is told to the master, and changes nothing", async (name, header) => {
    let cell;
    const { leon, next } = await week({
      a: handled((book) => type(book, (cell = cellOf(book, name, header)), 999)),
    });
    expect(leon.played.changed).toMatchObject([{ sheet: name, cell: cellName(cell), found: 999 }]);
    expect(next).toEqual(clean.next);
  });

  test("so is a treasury raised, a row deleted and a troop invented", async () => {
    const [first, second] = viewFor(campaign, "leon").troops;
    const tamper = (book) => {
      inGeneral("Koku", 5000)(book);
      const { cells } = pageOf(book, "Tropas");
      cells.splice(HEADER_ROW + 1, 1);
      cells.push(cells[HEADER_ROW + 1].map((cell) => (cell === second.code ? "zz99" : cell)));
    };
    const { leon, next } = await week({ a: handled(tamper) });
    expect(leon.played.changed).toMatchObject([
      { sheet: "General", found: 5000 },
      { sheet: "Tropas", found: "zz99" },
      { sheet: "Tropas", issued: first.code, isDeleted: true },
    ]);
    expect(next).toEqual(clean.next);
  });

  test("an order for another player's troop moves nothing", async () => {
    const { code, station } = campaign.troops.find(({ owner, army }) => owner !== "leon" && !army);
    const road = campaign.roads.find(({ from, to }) => [from, to].includes(station));
    const { leon, next } = await week({
      a: handled((book) => {
        const row = pageOf(book, "Turno").cells.length - HEADER_ROW - 1;
        const typed = { "N°": code, "Acción 1": "Mover", "Objetivo 1": road.from + road.to - station };
        for (const [header, value] of Object.entries(typed))
          type(book, cellOf(book, "Turno", header, row), value);
      }),
    });
    expect(leon.played.changed).toMatchObject([{ sheet: "Turno", found: code }]);
    expect(next.troops).toEqual(clean.next.troops);
  });
});

describe("a sheet with a fault", () => {
  test("one unreadable cell voids its order alone, and the player is told which", async () => {
    const nth = ordersOf("leon").units.findIndex(({ action1 }) => action1 === "Mover");
    let cell;
    const { roll, leon, next } = await week({
      a: handled((book) => type(book, (cell = cellOf(book, "Turno", "Objetivo 1", nth)), "#REF!")),
    });
    const { units } = ordersOf("leon");
    expect(roll.complete).toBe(true);
    expect(leon.played.orders.units).toEqual(units.with(nth, { ...units[nth], action1: "", target1: "" }));
    expect(JSON.stringify(viewFor(next, "leon").report)).toContain(`Turno!${cellName(cell)}`);
  });

  test("a header that is gone waits for the master, who may play the rest", async () => {
    const damaged = await handled((book) => type(book, cellOf(book, "Mensajes", "Regalo", -1), null));
    expect(await week({ damaged })).toMatchObject({ roll: { complete: false }, leon: { status: "damaged" } });
    const { next } = await week({ damaged }, [{ kind: "sheet", subject: "leon", value: "damaged" }]);
    expect(withoutTrace(next)).toEqual(withoutTrace(clean.next));
  });

  test.each(["Turno (2)", "Turno_2", "Copia de Turno"])("a copy named %s is pointed out", async (name) => {
    const copied = (book) => ({ pages: [...book.pages, { ...pageOf(book, "Turno"), name }] });
    const { leon } = await week({ a: handled(copied) });
    expect(leon.played.findings).toContainEqual(
      expect.objectContaining({ sheet: name, code: "copiedSheet", gravity: "unclear" }),
    );
  });
});

describe("the turn is the same", () => {
  const HEADERS = ["Orden", "Acción 1", "Objetivo 1", "Acción 2", "Objetivo 2", "Cartas", "Duelos"];
  const retyped = (retype) => (book) => {
    for (const row of pageOf(book, "Turno").cells.slice(HEADER_ROW + 1)) {
      for (const { column } of HEADERS.map((header) => cellOf(book, "Turno", header))) {
        if (row[column] !== null) row[column] = retype(String(row[column]));
      }
    }
  };
  const routes = (separator) => retyped((text) => text.replace(/(?<=\d)-(?=\d)/g, separator));
  const reversed = (name) => (book) => {
    const { cells } = pageOf(book, name);
    cells.push(...cells.splice(HEADER_ROW + 1).reverse());
  };

  test.each([
    ["in capitals", retyped((text) => text.toUpperCase())],
    ["without accents", retyped((text) => text.normalize("NFD").replace(/\p{M}/gu, ""))],
    ["with stray spaces", retyped((text) => `\u00a0${text.replaceAll(" ", "\u00a0 ")} `)],
    ["with routes as 1, 2, 3", routes(", ")],
    ["with routes as 1 2 3", routes(" ")],
    ["with routes as 1 → 2 → 3", routes(" → ")],
    ["with its units sorted", reversed("Turno")],
    ["with its settlements sorted", reversed("Asentamientos")],
  ])("%s", async (_, handle) => {
    const { next, leon, fingerprint } = await week({ a: handled(handle) });
    expect(next).toEqual(clean.next);
    expect(fingerprint).toBe(clean.fingerprint);
    expect(leon.played.changed).toEqual([]);
  });
});
