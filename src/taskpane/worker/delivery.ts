import { newFolder } from "../../files/commit";
import { folderName, masterFileName, type TurnFile } from "../../files/turn-folder";
import { zip } from "../../files/zip";

/** A turn ready to go out. */
export interface Delivery {
  readonly turn: number;
  readonly zip: NamedBytes;
  /** The master's workbook for that turn, as the zip has it. */
  readonly master: NamedBytes;
  /** The name of the page with the public standings, after a year's last turn. */
  readonly scoreboard?: string;
}

interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function deliveryOf(
  turn: number,
  files: readonly TurnFile[],
  earlier: readonly TurnFile[] = [],
): Delivery {
  const name = masterFileName(turn);
  return {
    turn,
    zip: { name: `${folderName(turn)}.zip`, bytes: zip([...earlier, ...newFolder(turn, files)]) },
    master: { name, bytes: (files.find(({ path }) => path === name) as TurnFile).bytes },
    scoreboard: files.find(({ path }) => path.endsWith(".html"))?.path,
  };
}
