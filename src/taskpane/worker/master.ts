import { readWorkbookFile } from "../../files/read";
import { checkCampaign } from "../../game/audit";
import { isError } from "../../game/findings";
import type { Campaign } from "../../game/state/campaign";
import type { Book } from "../../sheets/book";
import type { Drawing } from "../../sheets/drawing";
import { openBook, type OpenMaster } from "../../sheets/open";
import { drawMaster } from "../../sheets/rokugan/master";

export function soundCampaignIn(book: Book): Campaign | undefined {
  const opened = openBook(book);
  const isSound = opened.kind === "master" && opened.sound && !checkCampaign(opened.campaign).some(isError);
  return isSound ? opened.campaign : undefined;
}

/** For a master's file that we have just written. */
export async function drawingOf(bytes: Uint8Array): Promise<Drawing> {
  const { campaign, notes } = openBook(await readWorkbookFile(bytes)) as OpenMaster;
  return drawMaster(campaign, notes);
}
