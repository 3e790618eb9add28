import { autoplayed } from "../../files/autoplay";
import { newestTurnIn } from "../../files/campaign-zip";
import { nextTurnFiles, resolvedFolder, sideBySide } from "../../files/commit";
import { digestOf } from "../../files/digest";
import { type Arrival, takeIn } from "../../files/intake";
import { type Preview, previewWeek } from "../../files/preview";
import { type TurnFile } from "../../files/turn-folder";
import { agendaOf, type Heading, isUnanswered, type Matter, type Overruling } from "../../game/agenda";
import type { GameEvent } from "../../game/events";
import type { Campaign } from "../../game/state/campaign";
import type { Decision } from "../../game/state/decisions";
import type { PlayerId } from "../../game/state/players";
import { type Language, loadTexts } from "../../i18n/languages";
import type { Notes } from "../../sheets/rokugan/master";
import { secretSeed } from "../secret-seed";
import { type Delivery, deliveryOf } from "./delivery";

export interface Received extends TurnFile {
  /** A name may be used again for another file. */
  readonly id: string;
}

/** All that decides the turn. */
export interface Week {
  readonly campaign: Campaign;
  readonly files: readonly Received[];
  readonly decisions: readonly Decision[];
  readonly language: Language;
}

export interface WordedMatter {
  readonly title: string;
  readonly details: readonly string[];
  /** The arithmetic of a battle or a duel. */
  readonly working: readonly string[];
  readonly aftermath: readonly string[];
  readonly overrulings: readonly Overruling[];
}

export interface Outlook extends Pick<Preview, "roll" | "orders" | "treasuries" | "fingerprint"> {
  readonly agenda: ReadonlyMap<Heading, readonly WordedMatter[]>;
  /** Those that apply to nothing in this turn. */
  readonly unused: readonly Decision[];
  readonly unanswered: number;
  readonly nextDeadline: string;
}

type Progress = (share: number) => void;

const isSameFile = (a: TurnFile, b: TurnFile) =>
  a.bytes.length === b.bytes.length && a.bytes.every((byte, at) => byte === b.bytes[at]);

/** `kept` and the new among `dropped`. A campaign's own zip gives only what had come back, not its blank sheets. */
export function receive(kept: readonly Received[], dropped: readonly TurnFile[]): Received[] {
  const files = [...kept, ...dropped.flatMap((file) => newestTurnIn(file.bytes)?.received ?? file)];
  const isNew = (file: TurnFile, at: number) =>
    file.bytes.length === 0 || files.findIndex((other) => isSameFile(file, other)) === at;
  return sideBySide(files.filter(isNew)).map((file, at) => ({ ...file, id: kept[at]?.id ?? secretSeed() }));
}

/** Their names tell them from the players' own sheets, which may yet come. */
export async function autoplay({ campaign, files }: Week, players: readonly PlayerId[]): Promise<Received[]> {
  const sheets = await autoplayed(campaign, players);
  return receive(
    files,
    sheets.map(({ path, bytes }) => ({ path: `auto-${path}`, bytes })),
  );
}

/** Reading the sheets is most of the work, and a decision changes nothing in it. */
let read = { against: "", files: new Map<string, Promise<Arrival[]>>() };

async function previewOf({ campaign, files, decisions, language }: Week, progress?: Progress) {
  const texts = await loadTexts[language]();
  const against = digestOf({ campaign, language });
  if (read.against !== against) read = { against, files: new Map() };
  const known = read.files;
  const arrivals: Arrival[] = [];
  for (const [index, file] of files.entries()) {
    if (!known.has(file.id)) progress?.(index / files.length);
    const found = known.get(file.id) ?? takeIn(campaign, [file], texts);
    known.set(file.id, found);
    arrivals.push(...(await found));
  }
  return previewWeek(campaign, arrivals, decisions);
}

function worded({ events, overrulings }: Matter, word: (event: GameEvent) => string): WordedMatter {
  const [[title = "", ...details] = [], working = [], ...aftermath] = events.map((event) =>
    word(event).split("\n"),
  );
  return { title, details, working, aftermath: aftermath.flat(), overrulings };
}

export async function outlookOf(week: Week, progress: Progress): Promise<Outlook> {
  const { roll, orders, events, treasuries, fingerprint, next } = await previewOf(week, progress);
  const word = (await loadTexts[week.language]()).events(week.campaign);
  const agenda = [...agendaOf(events)].map(([heading, matters]): [Heading, WordedMatter[]] => [
    heading,
    matters.map((matter) => worded(matter, word)),
  ]);
  return {
    roll,
    orders,
    treasuries,
    fingerprint,
    agenda: new Map(agenda),
    unused: events.flatMap((event) => (event.code === "decisionUnused" ? event.decision : [])),
    unanswered: events.filter(isUnanswered).length,
    nextDeadline: next.deadline,
  };
}

export const campaignAfter = async (week: Week): Promise<Campaign> => (await previewOf(week)).next;

interface Commitment {
  /** Of the preview that the master has read. */
  readonly fingerprint: string;
  readonly deadline: string;
  readonly notes: Notes;
  /** His workbook as it stands. */
  readonly master: Uint8Array;
}

/** Undefined if the turn would no longer be the one that he read. */
export async function commit(
  week: Week,
  { fingerprint, deadline, notes, master }: Commitment,
  progress: Progress,
): Promise<Delivery | undefined> {
  const preview = await previewOf(week);
  if (preview.fingerprint !== fingerprint) return undefined;
  const next = { ...preview.next, deadline };
  const files = await nextTurnFiles({ next, fingerprint }, notes, progress);
  return deliveryOf(next.turn, files, resolvedFolder(week.campaign.turn, master, week.files));
}
