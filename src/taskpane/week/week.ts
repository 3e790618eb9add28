/** The week under way. Sheets come in over days, so they and the master's decisions are kept in this browser. */
import { createStore, get, set } from "idb-keyval";
import { create } from "zustand";
import type { TurnFile } from "../../files/turn-folder";
import type { Campaign } from "../../game/state/campaign";
import type { Decision } from "../../game/state/decisions";
import type { PlayerId } from "../../game/state/players";
import type { Texts } from "../../i18n/languages";
import { carriedNotes } from "../../sheets/rokugan/left-behind";
import { attempt, attemptQuietly, Refusal } from "../attempt";
import { freshMaster, openWorkbook } from "../commands";
import { usePane } from "../store";
import { download } from "../ui/download";
import { bytesOf, inWorker } from "../worker/client";
import type { Delivery } from "../worker/delivery";
import type { Received, Week } from "../worker/week";

export type WeekStep = keyof Texts["weekTab"]["steps"];

interface Inbox extends Pick<Campaign, "id" | "turn"> {
  readonly files: readonly Received[];
  readonly decisions: readonly Decision[];
}

interface Desk extends Inbox {
  readonly step: WeekStep;
  readonly delivery?: Delivery;
}

const CLEAR: Desk = { id: "", turn: 0, files: [], decisions: [], step: "sheets" };

export const useWeek = create<Desk>()(() => CLEAR);

const words = () => usePane.getState().texts.work;

/** One for each campaign, so a new turn's takes the place of the last. */
const inboxes = createStore("rokugan-weeks", "inboxes");

export const isWeekOf = (a: Pick<Inbox, "id" | "turn">, b: typeof a) => a.id === b.id && a.turn === b.turn;

/** Takes up the week of the open workbook where it was left. */
export async function enterWeek(): Promise<void> {
  const { opened } = usePane.getState();
  if (opened?.kind !== "master") return;
  const { id, turn } = opened.campaign;
  // A browser that refuses storage has kept nothing.
  const kept = await get<Inbox>(id, inboxes).catch(() => undefined);
  if (isWeekOf(useWeek.getState(), { id, turn })) return;
  useWeek.setState({ ...CLEAR, id, turn, ...(kept?.turn === turn && kept) }, true);
}

function change(changes: Partial<Inbox>): void {
  useWeek.setState(changes);
  const { id, turn, files, decisions } = useWeek.getState();
  attemptQuietly(() =>
    set(id, { id, turn, files, decisions } satisfies Inbox, inboxes).catch(() => {
      throw new Refusal(words().weekNotKept);
    }),
  );
}

export const showStep = (step: WeekStep) => useWeek.setState({ step });

export async function addFiles(dropped: readonly TurnFile[]): Promise<void> {
  await enterWeek();
  if (dropped.length === 0) return;
  const files = await inWorker((jobs) => jobs.receive(useWeek.getState().files, dropped));
  change({ files });
}

export const takeFiles = (dropped: readonly File[]) =>
  attempt(words().receiving, async () => {
    showStep("sheets");
    await addFiles(
      await Promise.all(dropped.map(async (file) => ({ path: file.name, bytes: await bytesOf(file) }))),
    );
  });

export const removeFile = (path: string) =>
  change({ files: useWeek.getState().files.filter((file) => file.path !== path) });

export const autoplay = (week: Week, players: readonly PlayerId[]) =>
  attempt(words().autoplaying, async () => {
    const { files } = useWeek.getState();
    change({ files: await inWorker((jobs) => jobs.autoplay({ ...week, files }, players)) });
  });

type About = Pick<Decision, "kind" | "subject"> & Partial<Decision>;

/** A player may be awarded several things. Anything else is decided once. */
export const isAbout = (about: About) => (decision: Decision) =>
  decision.kind === about.kind &&
  decision.subject === about.subject &&
  (about.kind !== "award" || decision.value === about.value);

const without = (about: About) => useWeek.getState().decisions.filter((other) => !isAbout(about)(other));

export const decide = (decision: Decision) => change({ decisions: [...without(decision), decision] });

export const undecide = (about: About) => change({ decisions: without(about) });

export const useDecided = (about: About): string | undefined =>
  useWeek(({ decisions }) => decisions.find(isAbout(about))?.value);

/** Writes the turn whose preview had this `fingerprint`, and no other. */
export const commit = (fingerprint: string, deadline: string) =>
  attempt(words().committing, async (progress) => {
    const master = await freshMaster();
    const [campaign, notes] = [master.campaign, carriedNotes(master)];
    const { files, decisions } = useWeek.getState();
    const week = { campaign, files, decisions, language: usePane.getState().language };
    const commitment = { fingerprint, deadline, notes, master: await openWorkbook().toFile() };
    const delivery = await inWorker((jobs, remote) => jobs.commit(week, commitment, remote(progress)));
    if (!delivery) {
      showStep("preview");
      throw new Refusal(words().changedSincePreview);
    }
    download(delivery.zip.name, delivery.zip.bytes);
    useWeek.setState({ delivery });
  });
