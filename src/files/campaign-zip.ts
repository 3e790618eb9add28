import { FileError } from "./errors";
import { checkSize } from "./limits";
import { folderName, masterFileName, RECEIVED, turnOfFolder, type TurnFile } from "./turn-folder";
import { isZip, partsOf, unzipped } from "./zip";

export interface StoredTurn {
  readonly master: TurnFile;
  readonly received: readonly TurnFile[];
}

/** The newest turn of a zip of turn folders, if the file is one. Why a file cannot be read is for its reader to say. */
export function newestTurnIn(bytes: Uint8Array): StoredTurn | undefined {
  try {
    return newestTurn(bytes);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function newestTurn(bytes: Uint8Array): StoredTurn | undefined {
  checkSize(bytes);
  const masters = (isZip(bytes) ? partsOf(bytes) : []).flatMap(({ name }) => {
    const turn = turnOfFolder(name.split("/").at(-2) ?? "");
    return turn && name.endsWith(`${folderName(turn)}/${masterFileName(turn)}`) ? { turn, name } : [];
  });
  const [newest] = masters.sort((a, b) => b.turn - a.turn);
  if (!newest) return undefined;
  const path = masterFileName(newest.turn);
  const inbox = `${newest.name.slice(0, -path.length)}${RECEIVED}/`;
  const [master] = unzipped(bytes, (name) => name === newest.name);
  const received = Array.from(
    unzipped(bytes, (name) => name.startsWith(inbox)),
    (file) => ({ ...file, path: file.path.slice(inbox.length) }),
  );
  return master && { master: { ...master, path }, received };
}
