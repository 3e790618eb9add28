/** What a turn's folder holds, on disk and in the pane's zip alike. */
import pMap from "p-map";
import type { Campaign } from "../game/state/campaign";
import type { Player, PlayerId } from "../game/state/players";
import { viewFor } from "../game/view";
import { drawMaster, type Notes } from "../sheets/rokugan/master";
import { drawPlayer } from "../sheets/rokugan/player";
import { draftFor } from "./draft";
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

export const safeName = (text: string): string => text.replace(UNFIT, escaped);

// Names carry the turn because Excel will not open two files of one name.
export const masterFileName = (turn: number): string => `master-${padded(turn)}.xlsx`;
export const playerFileName = (player: PlayerId, turn: number, extension = "xlsx"): string =>
  `${safeName(player)}-${padded(turn)}.${extension}`;

/** What Excel, LibreOffice, git and the desktops leave beside people's files. */
const LITTER =
  /(^|[/\\])(__MACOSX[/\\].*|(~\$|\.~lock|\._|\.git)[^/\\]*|\.DS_Store|\.directory|Thumbs\.db|desktop\.ini)$|:Zone\.Identifier$/i;

export const isLitter = (path: string): boolean => LITTER.test(path);

export const within = (folder: string, files: readonly TurnFile[]): TurnFile[] =>
  files.map(({ path, bytes }) => ({ path: `${folder}/${path}`, bytes }));

/** One workbook is drawn while others are being compressed, and no more than these are ever in memory. */
export const A_FEW_AT_ONCE = { concurrency: 3 };

/** What goes out to the players: each one's workbook, and a mail that carries it. */
export async function playerFiles(
  campaign: Campaign,
  onProgress?: (share: number) => void,
): Promise<TurnFile[]> {
  let written = 0;
  async function filesFor({ id }: Player): Promise<TurnFile[]> {
    const view = viewFor(campaign, id);
    const [name, bytes] = [playerFileName(id, campaign.turn), await writeXlsx(drawPlayer(view))];
    onProgress?.(++written / campaign.players.length);
    return [
      { path: `${ISSUED}/${name}`, bytes },
      { path: `${MAIL}/${playerFileName(id, campaign.turn, "eml")}`, bytes: draftFor(view, name, bytes) },
    ];
  }
  return (await pMap(campaign.players, filesFor, A_FEW_AT_ONCE)).flat();
}

export async function masterFile(...master: Parameters<typeof drawMaster>): Promise<TurnFile> {
  return { path: masterFileName(master[0].turn), bytes: await writeXlsx(drawMaster(...master)) };
}

/** Every file of a campaign's first turn. */
export const turnFiles = async (campaign: Campaign, notes?: Notes): Promise<TurnFile[]> => [
  await masterFile(campaign, notes),
  ...(await playerFiles(campaign)),
];
