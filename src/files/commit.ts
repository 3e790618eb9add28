/** From a preview that the master accepts, to the files of the next turn. */
import type { MasterBook, Notes } from "../sheets/rokugan/master";
import type { Preview } from "./preview";
import {
  folderName,
  isLitter,
  masterFile,
  masterFileName,
  playerFiles,
  RECEIVED,
  safeName,
  within,
  type TurnFile,
} from "./turn-folder";
import { zip } from "./zip";

type Progress = (share: number) => void;

export const nextTurnFiles = async (
  { next, fingerprint }: Pick<Preview, "next" | "fingerprint">,
  notes: Notes,
  onProgress?: Progress,
): Promise<TurnFile[]> => [
  await masterFile(next, notes, fingerprint),
  ...(await playerFiles(next, onProgress)),
];

/** Files from different places may share a name, or have one that leads out of the folder. */
function sideBySide(files: readonly TurnFile[]): TurnFile[] {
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

/** The resolved turn's folder, with all that a replay reads, and the new one. `original` is the master's own file. */
export async function weekZip(
  preview: Pick<Preview, "next" | "fingerprint">,
  { campaign, notes, fingerprint }: MasterBook,
  received: readonly TurnFile[],
  { original, onProgress }: { readonly original?: Uint8Array; readonly onProgress?: Progress } = {},
): Promise<{ name: string; bytes: Uint8Array }> {
  const master = original
    ? { path: masterFileName(campaign.turn), bytes: original }
    : await masterFile(campaign, notes, fingerprint);
  const next = folderName(preview.next.turn);
  const bytes = zip([
    ...within(folderName(campaign.turn), [master, ...within(RECEIVED, sideBySide(received))]),
    ...within(next, await nextTurnFiles(preview, notes, onProgress)),
    { path: `${next}/${RECEIVED}/`, bytes: new Uint8Array() },
  ]);
  return { name: `${next}.zip`, bytes };
}
