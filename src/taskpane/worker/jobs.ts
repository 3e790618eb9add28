/** What the worker does for the pane. Each job fetches its own code, so none weighs on the others. */
import type { Game, Tongue } from "../../companions/words";
import { FileError, type FileProblem } from "../../files/errors";
import type { Blueprint } from "../../game/setup/blueprint";
import type { Campaign } from "../../game/state/campaign";
import type { Book } from "../../sheets/book";
import type { Drawing } from "../../sheets/drawing";
import type { Role } from "./sample";
import type * as Week from "./week";

/** The refusal is returned, since an error loses its facts on the way out of a worker. */
export async function readFile(bytes: Uint8Array): Promise<{ result: Book | FileProblem }> {
  const { readWorkbookFile } = await import("../../files/read");
  try {
    return { result: await readWorkbookFile(bytes) };
  } catch (error) {
    if (error instanceof FileError) return { result: error.problem };
    throw error;
  }
}

export const writeXlsx = async (drawing: Drawing) => (await import("../../files/write")).writeXlsx(drawing);

export const saveFile = async (original: Uint8Array, book: Book) =>
  (await import("./save")).saveFile(original, book);

export const sample = async (role: Role) => (await import("./sample")).sample(role);

export async function issue(campaign: Campaign, progress: (share: number) => void) {
  const [{ playerFiles }, { folderName }, { zip }] = await Promise.all([
    import("../../files/issue"),
    import("../../files/turn-folder"),
    import("../../files/zip"),
  ]);
  return {
    name: `fichas-${folderName(campaign.turn)}.zip`,
    bytes: zip(await playerFiles(campaign, progress)),
  };
}

export const assessSetup = async (blueprint: Blueprint) => (await import("./setup")).assessSetup(blueprint);

export const found = async (blueprint: Blueprint, progress: (share: number) => void) =>
  (await import("./found")).found(blueprint, progress);

export const soundCampaignIn = async (book: Book) => (await import("./master")).soundCampaignIn(book);

export const drawingOf = async (bytes: Uint8Array) => (await import("./master")).drawingOf(bytes);

export const redrawnFile = async (book: Book) => (await import("./save")).redrawnFile(book);

export const newestTurnIn = async (bytes: Uint8Array) =>
  (await import("../../files/campaign-zip")).newestTurnIn(bytes);

export const receive = async (...call: Parameters<typeof Week.receive>) =>
  (await import("./week")).receive(...call);

export const autoplay = async (...call: Parameters<typeof Week.autoplay>) =>
  (await import("./week")).autoplay(...call);

export const outlookOf = async (...call: Parameters<typeof Week.outlookOf>) =>
  (await import("./week")).outlookOf(...call);

export const campaignAfter = async (week: Week.Week) => (await import("./week")).campaignAfter(week);

export const commit = async (...call: Parameters<typeof Week.commit>) =>
  (await import("./week")).commit(...call);

export const newCompanion = async (game: Game, tongue: Tongue, seed: string) =>
  (await import("../../sheets/companions")).newCompanion(game, tongue, seed);
