/**
 * A campaign's folder on disk. Everything is written under a hidden name and then renamed,
 * so a crash or a full disk leaves the old state or the new one, never half of each.
 */
import { createReadStream, existsSync } from "node:fs";
import {
  chmod,
  copyFile,
  mkdir,
  mkdtemp,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../files/limits";
import {
  folderName,
  isLitter,
  ISSUED,
  MAIL,
  RECEIVED,
  turnOfFolder,
  type TurnFile,
} from "../files/turn-folder";

const SCRATCH = ".rokugan-";

/** In order. */
export async function storedTurns(campaign: string): Promise<number[]> {
  return (await readdir(campaign)).flatMap((name) => turnOfFolder(name) ?? []).sort((a, b) => a - b);
}

/** One byte past the limit is enough for a file to be refused. */
export const readCapped = (file: string): Promise<Uint8Array> =>
  buffer(createReadStream(file, { end: LIMITS.fileBytes }));

/** What a turn's `recibidas` holds, its subfolders too, one file at a time. */
export async function* receivedFiles(turnFolder: string): AsyncGenerator<TurnFile> {
  const inbox = join(turnFolder, RECEIVED);
  for (const path of existsSync(inbox) ? await readdir(inbox, { recursive: true }) : []) {
    const file = join(inbox, path);
    const isIgnored = isLitter(path) || path.includes(SCRATCH);
    if (!isIgnored && (await stat(file)).isFile()) yield { path, bytes: await readCapped(file) };
  }
}

/** A folder that will not go is only clutter: every command ignores it. */
const discard = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true }).catch(() => {});

/** A rename is atomic only within one file system, so the scratch folder lies beside its target. */
async function withScratch(prefix: string, work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = await mkdtemp(prefix);
  try {
    await work(scratch);
  } finally {
    await discard(scratch);
  }
}

async function writeFiles(folder: string, files: readonly TurnFile[]): Promise<void> {
  for (const { path, bytes } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flush: true });
  }
}

/** Resolves to false, having changed nothing, if the turn exists, even if another run wrote it a moment ago. */
export async function createTurn(
  campaign: string,
  turn: number,
  files: readonly TurnFile[],
): Promise<boolean> {
  const [target, prefix] = [join(campaign, folderName(turn)), `${SCRATCH}${folderName(turn)}-`];
  try {
    await withScratch(join(campaign, prefix), async (scratch) => {
      const draft = join(scratch, "new");
      for (const name of [ISSUED, MAIL, RECEIVED]) await mkdir(join(draft, name), { recursive: true });
      await writeFiles(draft, files);
      await rename(draft, target);
    });
  } catch (error) {
    if (existsSync(target)) return false;
    throw error;
  }
  // Only now is it certain that no other draft of this turn, of a killed run or a live one, will be needed.
  for (const name of await readdir(campaign))
    if (name.startsWith(prefix)) await discard(join(campaign, name));
  return true;
}

/** Each file appears whole, and none does if one of those that they replace is in use. */
export function placeFiles(turnFolder: string, files: readonly TurnFile[]): Promise<void> {
  return withScratch(join(turnFolder, SCRATCH), async (scratch) => {
    await writeFiles(scratch, files);
    for (const { path } of files) {
      const target = join(turnFolder, path);
      await mkdir(dirname(target), { recursive: true });
      if (existsSync(target)) await (await open(target, "r+")).close();
    }
    for (const { path } of files) await rename(join(scratch, path), join(turnFolder, path));
  });
}

/** The first of the numbered paths at which there is nothing. */
export function freePath(numbered: (number: number) => string): string {
  let number = 1;
  while (existsSync(numbered(number))) number++;
  return numbered(number);
}

/** Resolves to the path of the backup, which never replaces an earlier one. */
export async function replaceWithBackup(file: string, bytes: Uint8Array): Promise<string> {
  const target = await realpath(file);
  const { dir, name, ext } = parse(file);
  const backup = freePath((number) => join(dir, `${name}.backup-${number}${ext}`));
  await withScratch(join(dir, SCRATCH), async (scratch) => {
    await copyFile(target, join(scratch, "old"));
    await rename(join(scratch, "old"), backup);
  });
  await withScratch(join(dirname(target), SCRATCH), async (scratch) => {
    const draft = join(scratch, "new");
    await writeFile(draft, bytes, { flush: true });
    await chmod(draft, (await stat(target)).mode);
    await rename(draft, target);
  });
  return backup;
}
