import fc from "fast-check";
import { zipSync } from "fflate";
import PostalMime from "postal-mime";
import { isLate, momentOf, nextDeadline } from "../../src/files/deadline";
import { draftFor } from "../../src/files/draft";
import { LIMITS } from "../../src/files/limits";
import { previewWeek } from "../../src/files/preview";
import { playerFiles } from "../../src/files/issue";
import { safeName } from "../../src/files/turn-folder";
import { unpack } from "../../src/files/unpack";
import { standingOrders } from "../../src/game/standing-orders";
import { NO_ORDERS } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";
import { AWKWARD_TEXTS } from "../sheets/books";
import { arrivalsOf, campaign, mail, open, PLAYERS, sheetOf, week } from "./week";

const FRIDAY = "Fri, 8 Jan 2027 23:59:59 +0100";
const SATURDAY = "Sat, 9 Jan 2027 00:01:00 +0100";

let sheet;
beforeAll(async () => (sheet = await sheetOf("leon")));

const forwarded = (message) => mail(SATURDAY, { message: message.toString() }, { boundary: "fuera" });

describe("coming in", () => {
  test.each([
    ["a message", () => mail(FRIDAY, { "a.xlsx": sheet }), "in/a.xlsx"],
    ["one with Unix line ends", () => mail(FRIDAY, { a: sheet }, { eol: "\n" }), "in/a"],
    [
      "one with a byte order mark",
      () =>
        Buffer.from(
          `\ufeff${mail(FRIDAY, { a: sheet })
            .toString()
            .replace(/^From.*\r\n/, "")}`,
        ),
      "in/a",
    ],
    ["a zip in a message", () => mail(FRIDAY, { "b.zip": zipSync({ "c/a": sheet }) }), "in/b.zip/c/a"],
    ["a message in a zip", () => zipSync({ "b.eml": mail(FRIDAY, { a: sheet }) }), "in/b.eml/a"],
    ["a message forwarded later", () => forwarded(mail(FRIDAY, { a: sheet })), "in/1/a"],
  ])("the sheet is found in %s, with the date on which it was sent", async (_, make, name) => {
    expect(await arrivalsOf({ in: make() })).toMatchObject([
      { name, player: "leon", sent: "2027-01-08 23:59", late: false },
    ]);
  });

  test("every message of a mailbox is read", async () => {
    const messages = [mail(FRIDAY, { a: sheet }), mail(SATURDAY, { a: await sheetOf(PLAYERS[1]) })];
    const mailbox = messages.map((message) => `From MAILER-DAEMON Fri Jan  8 20:00:00 2027\n${message}\n`);
    expect(await arrivalsOf({ in: Buffer.from(mailbox.join("")) })).toMatchObject([
      { player: "leon", late: false },
      { player: PLAYERS[1], late: true },
    ]);
  });

  test.each([
    ["noAttachment", () => mail(FRIDAY, {})],
    ["truncated", () => mail(FRIDAY, { a: sheet }).subarray(0, 20_000)],
    ["truncated", () => zipSync({ a: sheet }).subarray(0, 20_000)],
    ["tooDeep", () => Array.from({ length: LIMITS.nesting + 1 }).reduce((a) => zipSync({ a }), sheet)],
    ["tooManyFiles", () => mail(FRIDAY, { ...Array(10_000).fill([1]) })],
    ["tooManyFiles", () => zipSync({ ...Array(LIMITS.files + 1).fill(new Uint8Array(1)) })],
  ])("one that brings nothing to read is named: %s", async (code, make) => {
    expect(await arrivalsOf({ in: make() })).toMatchObject([{ kind: "stray", code }]);
  });

  test("a bad file in a zip stops no other", async () => {
    const arrivals = await arrivalsOf({ in: zipSync({ a: sheet.slice(0, 500), b: sheet }) });
    expect(arrivals).toMatchObject([{ code: "truncated" }, { player: "leon" }]);
  });

  test("one oversized workbook in a zip stops no other, and two stop the zip, wherever they lie", async () => {
    const big = zipSync({
      "[Content_Types].xml": Buffer.from("<Types/>"),
      "xl/worksheets/a.xml": Buffer.from('<row><c r="XFD9000"/></row>'),
    });
    const arrivals = await arrivalsOf({
      one: zipSync({ a: big, b: sheet }),
      two: zipSync({ a: sheet, b: big, c: mail(FRIDAY, { big }) }),
    });
    expect(arrivals).toMatchObject([
      { name: "one/a", code: "tooManyCells" },
      { name: "one/b", player: "leon" },
      { name: "two", code: "manyOversized", blocks: true },
    ]);
  });

  test("any bytes come out of any wrapping as they went in", () => {
    const wraps = fc.constantFrom(
      (a) => zipSync({ a }),
      (a) => mail(FRIDAY, { a }),
    );
    const content = fc.uint8Array({ minLength: 1, maxLength: 300 });
    return fc.assert(
      fc.asyncProperty(content, fc.array(wraps, { maxLength: LIMITS.nesting }), async (bytes, wrapping) => {
        const found = [];
        const wrapped = wrapping.reduce((inner, wrap) => wrap(inner), bytes);
        for await (const file of unpack({ path: "in", bytes: wrapped })) found.push([...file.bytes]);
        expect(found).toEqual([[...bytes]]);
      }),
      { seed: 7 },
    );
  });
});

describe("the deadline", () => {
  test.each([
    ["Fri, 8 Jan 2027 22:59:59 +0000", "Europe/Madrid", false],
    ["Fri, 8 Jan 2027 23:00:00 +0000", "Europe/Madrid", true],
    ["Fri, 8 Jan 2027 20:01:00 -0300", "Europe/Madrid", true],
    ["Sat, 9 Jan 2027 07:30:00 +0900", "Europe/Madrid", false],
    [SATURDAY, "Atlantic/Canary", false],
  ])("%s, in %s, is late: %s", (date, timeZone, late) => {
    expect(isLate(momentOf(new Date(date), { timeZone }), campaign)).toBe(late);
  });

  test("follows summer time, and keeps its hour from week to week", () => {
    expect(momentOf(new Date("2027-07-02T22:01Z"), campaign)).toBe("2027-07-03 00:01");
    expect(["2027-03-26 23:59", ""].map(nextDeadline)).toEqual(["2027-04-02 23:59", ""]);
  });

  test("a late sheet is void and a missed turn, unless the master accepts it", async () => {
    const files = { "tarde.eml": mail(SATURDAY, { a: sheet }) };
    expect(await week(files)).toMatchObject({
      roll: { complete: false },
      leon: { status: "late", played: null },
      missed: 1,
    });
    const accepted = await week(files, [{ kind: "sheet", subject: "leon", value: "tarde.eml" }]);
    expect(accepted).toMatchObject({ roll: { complete: true }, leon: { played: { late: true } }, missed: 0 });
  });

  test("a sheet sent in time is not made late by a second copy, nor replaced by a late correction", async () => {
    const other = await sheetOf("leon", campaign, standingOrders(viewFor(campaign, "leon")));
    const first = mail(FRIDAY, { a: sheet });
    expect((await week({ first, again: mail(SATURDAY, { a: sheet }) })).leon.status).toBe("sent");
    const { leon } = await week({ first, again: mail(SATURDAY, { a: other }) });
    expect(leon).toMatchObject({ status: "several", pending: true, played: { name: "first/a" } });
  });
});

describe("going out", () => {
  test("each draft has its player's address and workbook, and nobody else's", async () => {
    const players = campaign.players.map((player) => ({ ...player, email: `${player.id}@example.org` }));
    const files = new Map(
      (await playerFiles({ ...campaign, players })).map(({ path, bytes }) => [path, bytes]),
    );
    for (const { id, email } of players) {
      const draft = files.get(`correo/${id}-001.eml`);
      const { to, text, attachments } = await PostalMime.parse(draft);
      expect(to).toMatchObject([{ address: email }]);
      expect(`${Buffer.from(draft)}${text}`.match(/\S+@\S+/g)).toEqual([email]);
      expect(text).toContain("2027-01-08 23:59 (Europe/Madrid)");
      expect(attachments).toMatchObject([{ filename: `${id}-001.xlsx` }]);
      expect(Buffer.from(attachments[0].content).equals(files.get(`fichas/${id}-001.xlsx`))).toBe(true);
    }
  });

  test.each([
    [" pepe@example.org\u00a0", "To: pepe@example.org"],
    ["Pepe Muñoz <pepe@example.org>", "To: pepe@example.org"],
    ["pepe@example.org ana@example.org", undefined],
    ["pepe@example.org, ana@example.org", undefined],
    ["pepe@example.org\r\nBcc: ana@example.org", undefined],
    ["no tiene", undefined],
  ])("the address %j gives the header %j", (email, header) => {
    const view = viewFor(campaign, "leon");
    const draft = draftFor({ ...view, player: { ...view.player, email } }, "a.xlsx", sheet.slice(0, 9));
    expect(/^(To|Bcc):.*/m.exec(Buffer.from(draft).toString())?.[0]).toBe(header);
  });

  const typed = fc.oneof(
    fc.constantFrom(...AWKWARD_TEXTS, "a\r\nBcc: espia@example.org", "=?utf-8?B?eA==?=", "🐉".repeat(60)),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 80 }),
  );

  test("any name comes through a header as text", () =>
    fc.assert(
      fc.asyncProperty(typed, async (name) => {
        const draft = draftFor(
          { ...viewFor(campaign, "leon"), name: `«${name}»` },
          "león.xlsx",
          sheet.slice(0, 9),
        );
        const { subject, headers, attachments } = await PostalMime.parse(draft);
        expect(subject).toContain(`«${name.replace(/\p{Cc}+/gu, " ")}»`);
        expect(headers.map(({ key }) => key).sort()).toEqual([
          "content-type",
          "mime-version",
          "subject",
          "x-unsent",
        ]);
        expect(attachments[0].filename).toBe("león.xlsx");
        expect(Buffer.from(draft).toString()).toMatch(/^([ -~]{0,998}\r\n)+$/);
      }),
      { seed: 7 },
    ));

  test("any name makes a file name of its own, which stays in its folder", () =>
    fc.assert(
      fc.property(typed, typed, (one, other) => {
        expect(safeName(one)).toMatch(/^(?![.~])[^<>:"/\\|?*\p{Cc}]+$/u);
        expect(safeName(one) === safeName(other)).toBe(one === other);
      }),
      { seed: 7 },
    ));
});

test("a letter and a name go from one workbook to another as they were typed", async () => {
  const [, rival] = PLAYERS;
  const [{ station }] = campaign.settlements.filter(({ owner }) => owner === rival);
  const [envoy, ...others] = campaign.personalities.toSorted(
    (a, b) => (b.owner === "leon") - (a.owner === "leon"),
  );
  const start = { ...campaign, personalities: [{ ...envoy, station, leads: null, name: "=1+1" }, ...others] };
  const letters = AWKWARD_TEXTS.map((text) => ({
    to: rival,
    by: "paloma",
    route: `${station}`,
    text,
    gift: "",
  }));
  const arrivals = await arrivalsOf({ a: sheetOf("leon", start, { ...NO_ORDERS, letters }) }, start);
  const { next } = await previewWeek(start, arrivals, []);

  const report = (await open(await sheetOf(rival, next))).view.report.map(({ text }) => text).join("\n");
  for (const text of AWKWARD_TEXTS) expect(report).toContain(`\n${text}\n`);
  expect((await open(await sheetOf("leon", next))).view.personalities).toContainEqual(
    expect.objectContaining({ name: "=1+1" }),
  );
});
