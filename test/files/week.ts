/** A small campaign, and the files that might come back in its first week. */
import { writeXlsx as writeCells } from "hucre";
import { takeIn } from "../../src/files/intake";
import { previewWeek } from "../../src/files/preview";
import { readWorkbookFile } from "../../src/files/read";
import { writeXlsx } from "../../src/files/write";
import { autoplay } from "../../src/game/autoplay";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import * as texts from "../../src/i18n/es";
import { openBook } from "../../src/sheets/open";
import { drawPlayer } from "../../src/sheets/rokugan/player";
import { bookOf } from "../sheets/books";

export const campaign = {
  ...newCampaign({ seed: "week", players: 3, troops: 8 }),
  deadline: "2027-01-08 23:59",
  timeZone: "Europe/Madrid",
};

export const PLAYERS = campaign.players.map(({ id }) => id);

export const ordersOf = (id, of = campaign) => autoplay(viewFor(of, id));
const drawingOf = (id, of, orders = ordersOf(id, of)) => drawPlayer(viewFor(of, id), orders);

export const sheetOf = (id, of = campaign, orders?) => writeXlsx(drawingOf(id, of, orders));

/** Leon's filled sheet after `handle`, which changes its cells or returns others. */
export function handled(handle) {
  const book = bookOf(drawingOf("leon", campaign));
  const { pages } = handle(book) ?? book;
  return writeCells({ sheets: pages.map(({ name, cells, merges }) => ({ name, rows: cells, merges })) });
}

export const open = async (bytes) => openBook(await readWorkbookFile(bytes));

/** `files` is bytes, or their promise, by name. */
export async function arrivalsOf(files, of = campaign) {
  const dropped = Object.entries(files).map(async ([path, bytes]) => ({ path, bytes: await bytes }));
  return takeIn(of, await Promise.all(dropped), texts);
}

let others;

/** The week in which these files come in, beside a clean sheet from everyone but leon. */
export async function week(files, decisions = []) {
  others ??= await arrivalsOf(Object.fromEntries(PLAYERS.slice(1).map((id) => [`${id}.xlsx`, sheetOf(id)])));
  const preview = await previewWeek(campaign, [...(await arrivalsOf(files)), ...others], decisions);
  return { ...preview, leon: preview.roll.players[0], missed: preview.next.players[0].missedTurns };
}

/** A message as mail programs save it. An attachment is bytes, or the text of another message. */
export function mail(date, attachments, { boundary = "frontera", eol = "\r\n" } = {}) {
  const parts = Object.entries(attachments).flatMap(([name, content]) => [
    `--${boundary}`,
    ...(typeof content === "string"
      ? ["Content-Type: message/rfc822", "", content]
      : [
          "Content-Type: application/octet-stream",
          `Content-Disposition: attachment; filename="${name}"`,
          "Content-Transfer-Encoding: base64",
          "",
          Buffer.from(content).toString("base64").replace(/.{76}/g, `$&${eol}`),
        ]),
  ]);
  const lines = [
    "From: leon@example.org",
    `Date: ${date}`,
    "MIME-Version: 1.0",
    `Content-Type: multipart/mixed; boundary="${boundary}"`,
    "",
    `--${boundary}`,
    "Content-Type: text/plain",
    "",
    "Mi turno.",
    ...parts,
    `--${boundary}--`,
    "",
  ];
  return Buffer.from(lines.join(eol));
}
