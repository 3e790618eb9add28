/** From a preview that the master accepts, to the files of the next turn. */
import type { Notes } from "../sheets/rokugan/master";
import type { Preview } from "./preview";
import { scoreboardFiles } from "./scoreboard";
import { masterFile, playerFiles } from "./issue";
import {
  folderName,
  isLitter,
  masterFileName,
  RECEIVED,
  safeName,
  within,
  type TurnFile,
} from "./turn-folder";

type Progress = (share: number) => void;

export const nextTurnFiles = async (
  { next, fingerprint }: Pick<Preview, "next" | "fingerprint">,
  notes: Notes,
  onProgress?: Progress,
): Promise<TurnFile[]> => [
  await masterFile(next, notes, fingerprint),
  ...(await playerFiles(next, onProgress)),
  ...scoreboardFiles(next),
];

/** Files from different places may share a name, or have one that leads out of the folder. */
export function sideBySide(files: readonly TurnFile[]): TurnFile[] {
  const taken = new Set<string>();
  return files
    .filter(({ path }) => !isLitter(path))
    .map(({ path, bytes }) => {
      const name = safeName(path.split("/").at(-1) || RECEIVED);
      let free = name;
      for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${copy}-${name}`;
      taken.add(free.toLowerCase());
      return { path: free, bytes };
    });
}

/** A turn's folder as it goes out, with a place for what will come back. */
export const newFolder = (turn: number, files: readonly TurnFile[]): TurnFile[] =>
  within(folderName(turn), [...files, { path: `${RECEIVED}/`, bytes: new Uint8Array() }]);

/** The folder of the turn that was resolved, with all that a replay reads. */
export const resolvedFolder = (turn: number, master: Uint8Array, received: readonly TurnFile[]): TurnFile[] =>
  within(folderName(turn), [{ path: masterFileName(turn), bytes: master }, ...within(RECEIVED, received)]);
