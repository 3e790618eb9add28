/** The names in a turn's folder, on disk and in the pane's zip alike. */
import type { PlayerId } from "../game/state/players";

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
