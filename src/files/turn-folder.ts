/** What a turn's folder holds, on disk and in the pane's zip alike. */
import type { Campaign } from "../game/state/campaign";
import type { PlayerId } from "../game/state/players";
import { viewFor } from "../game/view";
import { drawMaster } from "../sheets/rokugan/master";
import { drawPlayer } from "../sheets/rokugan/player";
import { writeXlsx } from "./write";

export const ISSUED = "fichas";
export const MAIL = "correo";
export const RECEIVED = "recibidas";

export interface TurnFile {
  /** Inside the turn's folder, with `/` between its parts. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

const padded = (turn: number): string => String(turn).padStart(3, "0");

export const folderName = (turn: number): string => `turno-${padded(turn)}`;

export function turnOfFolder(name: string): number | undefined {
  const turn = Number(/\d+$/.exec(name)?.[0]);
  return turn > 0 && name === folderName(turn) ? turn : undefined;
}

/** What some system forbids in a name, and a first character that would hide the file. */
const UNFIT = /[<>:"/\\|?*%\p{Cc}\p{Cf}]|^[.~]/gu;
const escaped = (character: string): string => `%${character.codePointAt(0)?.toString(16).padStart(2, "0")}`;

// Names carry the turn because Excel will not open two files of one name.
export const masterFileName = (turn: number): string => `master-${padded(turn)}.xlsx`;
export const playerFileName = (player: PlayerId, turn: number): string =>
  `${player.replace(UNFIT, escaped)}-${padded(turn)}.xlsx`;

/** What goes out to the players. */
export async function playerFiles(
  campaign: Campaign,
  onProgress?: (share: number) => void,
): Promise<TurnFile[]> {
  const files: TurnFile[] = [];
  // One at a time, so that only one workbook is ever drawn in memory.
  for (const { id } of campaign.players) {
    const bytes = await writeXlsx(drawPlayer(viewFor(campaign, id)));
    files.push({ path: `${ISSUED}/${playerFileName(id, campaign.turn)}`, bytes });
    onProgress?.(files.length / campaign.players.length);
  }
  return files;
}

/** Every file of a turn about to be played. */
export async function turnFiles(...master: Parameters<typeof drawMaster>): Promise<TurnFile[]> {
  const [campaign] = master;
  const bytes = await writeXlsx(drawMaster(...master));
  return [{ path: masterFileName(campaign.turn), bytes }, ...(await playerFiles(campaign))];
}
