/** The ways in which a workbook comes to be the open one. */
import { openAsNewWorkbook } from "../../excel/office";
import type { Drawing } from "../../sheets/drawing";
import { attempt } from "../attempt";
import { showBook, usePane } from "../store";
import { bytesOf, inWorker } from "../worker/client";
import type { Role } from "../worker/sample";
import type { Draft } from "./drafts";

const words = () => usePane.getState().texts.work;

// Excel needs none of the web page's code.
const loadDrafts = () => import("./drafts");
const loadPage = () => import("./in-page");

/** On the web page: opens a file's bytes. */
async function openBytes(name: string, bytes: Uint8Array): Promise<void> {
  const [{ newDraft }, { openDraft }] = await Promise.all([loadDrafts(), loadPage()]);
  await openDraft(newDraft(name, bytes));
}

/** A workbook, or the zip of a campaign, which opens at its newest turn. */
export const openFile = (file: File) =>
  attempt(words().opening, async () => {
    const bytes = await bytesOf(file);
    const stored = await inWorker((jobs) => jobs.newestTurnIn(bytes));
    if (!stored) return openBytes(file.name, bytes);
    await openBytes(stored.master.path, stored.master.bytes);
    await (await import("../week/week")).addFiles(stored.received);
  });

export const resume = (draft: Draft) =>
  attempt(words().opening, async () => {
    const [{ takeOver }, { openDraft }] = await Promise.all([loadDrafts(), loadPage()]);
    await openDraft(await takeOver(draft));
  });

export async function closeFile(): Promise<void> {
  await (await loadDrafts()).leaveDraft().catch(() => undefined);
  usePane.setState({ workbook: undefined, tab: undefined, notice: undefined });
  showBook(undefined);
}

/**
 * Leaves the user in a new, working workbook: a file called `name` on the web page, and in Excel the empty
 * workbook that the pane is in. If that has data, the new one opens in a window of its own, where the pane
 * cannot follow; the result then is the sentence that says so.
 */
export async function startWorkbook(name: string, drawing: Drawing): Promise<string | undefined> {
  const { workbook, opened } = usePane.getState();
  if (workbook?.door === "excel" && opened?.kind === "empty") return void (await workbook.fill(drawing));
  return openWritten(name, await inWorker((jobs) => jobs.writeXlsx(drawing)));
}

/** As `startWorkbook`, for a master's file that is already written. */
export async function startMaster(name: string, bytes: Uint8Array): Promise<string | undefined> {
  if (usePane.getState().opened?.kind !== "empty") return openWritten(name, bytes);
  return startWorkbook(name, await inWorker((jobs) => jobs.drawingOf(bytes)));
}

async function openWritten(name: string, bytes: Uint8Array): Promise<string | undefined> {
  if (usePane.getState().door !== "excel") return void (await openBytes(name, bytes));
  await openAsNewWorkbook(bytes);
  return words().openedApart;
}

export const openSample = (role: Role) =>
  attempt(words().preparingSample, async () => {
    const { name, drawing } = await inWorker((jobs) => jobs.sample(role));
    return startWorkbook(name, drawing);
  });

/** Starts the web page where it was before a reload, or with the sample that its address asks for. */
export async function enterPage(): Promise<void> {
  const draft = await loadDrafts()
    .then(({ currentDraft }) => currentDraft())
    .catch(() => undefined);
  if (usePane.getState().door) return;
  usePane.setState({ door: "page" });
  const sample = new URLSearchParams(location.search).get("sample");
  if (draft) await resume(draft);
  else if (sample === "player" || sample === "master") await openSample(sample);
}
