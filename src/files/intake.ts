/** What each of the files that came back is, by what is in it. */
import { codeKey } from "../game/codes";
import type { GameEvent } from "../game/events";
import type { Bare, Coded } from "../game/findings";
import type { Campaign } from "../game/state/campaign";
import type { Orders } from "../game/state/orders";
import type { PlayerId } from "../game/state/players";
import { viewFor, type View } from "../game/view";
import { say, type Advice } from "../i18n/catalogue";
import type { Texts } from "../i18n/languages";
import { fold } from "../rules/words";
import type { Book } from "../sheets/book";
import type { CellFinding } from "../sheets/findings";
import { refusalOf } from "../sheets/open";
import { rowAt } from "../sheets/reading";
import { changedCells, type ChangedCell } from "../sheets/rokugan/changed-cells";
import {
  isWorthReading,
  readReturned,
  returnedFindings,
  type ReturnedSheet,
} from "../sheets/rokugan/returned";
import { withoutUnread } from "../sheets/rokugan/unread-orders";
import { isLate, momentOf } from "./deadline";
import { digestOf } from "./digest";
import { FileError, type FileProblem } from "./errors";
import { readWorkbookFile } from "./read";
import type { TurnFile } from "./turn-folder";
import { unpack, type Unpacked } from "./unpack";

interface Named {
  /** The file that was dropped. */
  readonly path: string;
  /** The same, or the way to a file inside it: `mail.eml/leon-001.xlsx`. */
  readonly name: string;
}

/** A player's sheet for this turn. */
export interface SheetArrival extends Named {
  readonly kind: "sheet";
  readonly player: PlayerId;
  /** Equal for equal orders, whatever file they came in. A `sheet` decision names it. */
  readonly mark: string;
  /** When its mail was sent, by the campaign's clock. */
  readonly sent: string | null;
  readonly late: boolean;
  /** A sheet or a header is gone or doubled, so some orders may not have been found. */
  readonly damaged: boolean;
  readonly orders: Orders;
  /** The orders that are void because a cell of theirs could not be read. */
  readonly unread: readonly GameEvent[];
  readonly findings: readonly CellFinding[];
  readonly changed: readonly ChangedCell[];
}

/** Any other file. */
export interface Stray extends Named {
  readonly kind: "stray";
  readonly code: string;
  readonly advice: Advice;
  /** It may be somebody's sheet for this turn, so the turn waits for the master. */
  readonly blocks: boolean;
}

export type Arrival = SheetArrival | Stray;

/** Why a workbook of ours is no sheet for this turn. */
export type Mismatch = Coded<{
  notASheet: Bare;
  unsigned: Bare;
  otherCampaign: { player: string };
  otherTurn: { player: string; turn: number };
  unknownPlayer: { player: string };
  otherUnits: { player: string };
}>;

/** The files that are plainly not a sheet for this turn. */
const HARMLESS = new Set(["foreign", "noAttachment", "notASheet", "otherCampaign", "otherTurn"]);

const OVERSIZED = new Set(["tooLargeUnpacked", "tooManyRows", "tooManyCells", "tooManyTexts"]);

/** Whatever is in such a file, its sender took it for a workbook: a link, an error page, an export. */
const SPREADSHEET_NAME = /\.(xls[xmb]?|f?ods|numbers|gsheet)$/i;

type Found<Kind> = Omit<Kind, keyof Named>;

const stray = (code: string, advice: Advice): Found<Stray> => ({
  kind: "stray",
  code,
  advice,
  blocks: !HARMLESS.has(code),
});

/** What its sender knows, if it is a sheet for this turn. */
function senderOf(
  { reading, campaignId, player, turn, orders }: ReturnedSheet,
  campaign: Campaign,
): View | Mismatch {
  const general = reading.layouts.get("General")?.name;
  if (!general || reading.misreads.some(({ sheet }) => sheet === general)) return { code: "unsigned" };
  if (fold(campaignId) !== fold(campaign.id)) return { code: "otherCampaign", player };
  if (turn !== campaign.turn) return { code: "otherTurn", player, turn };
  const sender = campaign.players.find(({ id }) => fold(id) === fold(player));
  if (!sender) return { code: "unknownPlayer", player };
  // Typing another player's name in General must not give orders in that player's stead.
  const view = viewFor(campaign, sender.id);
  const own = new Set(
    [...view.personalities, ...view.troops, ...view.armies].map(({ code }) => codeKey(code)),
  );
  const isDisguised = orders.units.length > 0 && !orders.units.some(({ unit }) => own.has(codeKey(unit)));
  return isDisguised && own.size > 0 && !isDamaged(reading) ? { code: "otherUnits", player } : view;
}

const isDamaged = (reading: ReturnedSheet["reading"]): boolean =>
  reading.misreads.some((misread) => !rowAt(reading, misread));

function recognise(
  book: Book,
  date: Date | undefined,
  campaign: Campaign,
  texts: Texts,
): Found<SheetArrival> | Found<Stray> {
  const mismatch = (problem: Mismatch) => stray(problem.code, say(texts.intake.mismatches, problem));
  const returned = readReturned(book);
  if (returned.kind === "newer") return stray(returned.kind, refusalOf(returned, texts));
  if (returned.kind !== "player") return mismatch({ code: "notASheet" });
  const view = senderOf(returned, campaign);
  if ("code" in view) return mismatch(view);

  const player = view.player.id;
  const played = { ...withoutUnread(returned.reading, player), damaged: isDamaged(returned.reading) };
  const sent = date ? momentOf(date, campaign) : null;
  return {
    kind: "sheet",
    player,
    mark: digestOf(played),
    sent,
    late: sent !== null && isLate(sent, campaign),
    ...played,
    findings: returnedFindings({ ...returned, orders: played.orders }, view, texts),
    changed: changedCells(book, view),
  };
}

function refused(problem: FileProblem, name: string, texts: Texts): Found<Stray> {
  const found = stray(problem.code, say(texts.files, problem));
  return { ...found, blocks: found.blocks || SPREADSHEET_NAME.test(name) };
}

async function examine(file: Unpacked, campaign: Campaign, texts: Texts) {
  if ("problem" in file) return refused(file.problem, file.name, texts);
  try {
    return recognise(await readWorkbookFile(file.bytes, isWorthReading), file.date, campaign, texts);
  } catch (error) {
    if (error instanceof FileError) return refused(error.problem, file.name, texts);
    throw error;
  }
}

/** It takes time to find that a file is past a limit, so a zip or message with two such is given up whole. */
async function arrivalsIn(dropped: TurnFile, campaign: Campaign, texts: Texts): Promise<Arrival[]> {
  const { path } = dropped;
  const arrivals: Arrival[] = [];
  let oversized = 0;
  for await (const file of unpack(dropped)) {
    const found = await examine(file, campaign, texts);
    if (found.kind === "stray" && OVERSIZED.has(found.code) && ++oversized > 1)
      return [{ path, name: path, ...refused({ code: "manyOversized" }, path, texts) }];
    arrivals.push({ path, name: file.name, ...found });
  }
  return arrivals;
}

/** Each file is judged alone, and only one workbook is ever held in memory. */
export async function takeIn(
  campaign: Campaign,
  files: Iterable<TurnFile> | AsyncIterable<TurnFile>,
  texts: Texts,
): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for await (const dropped of files) arrivals.push(...(await arrivalsIn(dropped, campaign, texts)));
  return arrivals;
}
