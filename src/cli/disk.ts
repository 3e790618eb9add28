/**
 * A campaign's folder on disk. Everything is written under a hidden name and then renamed,
 * so a crash or a full disk leaves the old state or the new one, never half of each.
 */
import { constants, existsSync } from "node:fs";
import {
  chmod,
  copyFile,
  cp,
  mkdir,
  mkdtemp,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { folderName, ISSUED, MAIL, RECEIVED, turnOfFolder, type TurnFile } from "../files/turn-folder";

/** In order. */
export async function storedTurns(campaign: string): Promise<number[]> {
  return (await readdir(campaign)).flatMap((name) => turnOfFolder(name) ?? []).sort((a, b) => a - b);
}

/** A rename is atomic only within one file system, so the scratch folder lies beside its target. */
async function withScratch(parent: string, work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = await mkdtemp(join(parent, ".rokugan-"));
  try {
    await work(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function writeFiles(folder: string, files: readonly TurnFile[]): Promise<void> {
  for (const { path, bytes } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flush: true });
  }
}

/** Fails if the turn exists, even if another run wrote it a moment ago. */
export function createTurn(campaign: string, turn: number, files: readonly TurnFile[]): Promise<void> {
  return withScratch(campaign, async (scratch) => {
    const draft = join(scratch, "new");
    for (const name of [ISSUED, MAIL, RECEIVED]) await mkdir(join(draft, name), { recursive: true });
    await writeFiles(draft, files);
    await rename(draft, join(campaign, folderName(turn)));
  });
}

/** Replaces all of the players' workbooks or none. Any other file among them stays. */
export function reissue(turnFolder: string, files: readonly TurnFile[]): Promise<void> {
  return withScratch(turnFolder, async (scratch) => {
    const [issued, draft, old] = [join(turnFolder, ISSUED), join(scratch, ISSUED), join(scratch, "old")];
    await mkdir(issued, { recursive: true });
    await mkdir(draft);
    await writeFiles(scratch, files);
    await cp(issued, draft, { recursive: true, force: false, preserveTimestamps: true });
    await rename(issued, old);
    await rename(draft, issued).catch(async (error: unknown) => {
      await rename(old, issued);
      throw error;
    });
  });
}

/** Resolves to the path of the backup, which never replaces an earlier one. */
export async function replaceWithBackup(file: string, bytes: Uint8Array): Promise<string> {
  const { dir, name, ext } = parse(file);
  const backupPath = (number: number) => join(dir, `${name}.backup-${number}${ext}`);
  let number = 1;
  while (existsSync(backupPath(number))) number++;

  const target = await realpath(file);
  await withScratch(dirname(target), async (scratch) => {
    const draft = join(scratch, "new");
    await writeFile(draft, bytes, { flush: true });
    await chmod(draft, (await stat(target)).mode);
    await copyFile(target, backupPath(number), constants.COPYFILE_EXCL);
    await rename(draft, target);
  });
  return backupPath(number);
}
