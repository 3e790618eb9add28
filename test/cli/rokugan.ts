/** Runs the built command as a master would, and edits workbooks with a library that the product does not use. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { Workbook } from "exceljs";
import { DIST } from "../host/dist";

export const CLI = join(DIST, "cli.js");

export function rokugan(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

export function json(...args: string[]) {
  const { status, stdout } = rokugan(...args, "--json");
  return { status, ...JSON.parse(stdout) };
}

const root = mkdtempSync(join(tmpdir(), "rokugan-"));
afterAll(() => rmSync(root, { recursive: true }));

export const emptyFolder = () => mkdtempSync(join(root, "campaña "));

let original: string;

/** A fresh copy of one small campaign. */
export function smallCampaign() {
  if (!original) {
    original = emptyFolder();
    expect(json("new", original, "--players", "2", "--seed", "prueba").status).toBe(0);
  }
  const dir = emptyFolder();
  cpSync(original, dir, { recursive: true });
  const turn = join(dir, "turno-001");
  const players = readdirSync(join(turn, "fichas")).map((name) => join(turn, "fichas", name));
  return { dir, turn, master: join(turn, "master-001.xlsx"), players };
}

let inbox: string;

/** The same, with a sheet from each player. `sheet` is leon's. */
export function filledCampaign() {
  if (!inbox) {
    const { dir, turn } = smallCampaign();
    expect(json("autoplay", dir).status).toBe(0);
    inbox = join(turn, "recibidas");
  }
  const campaign = smallCampaign();
  cpSync(inbox, join(campaign.turn, "recibidas"), { recursive: true });
  return { ...campaign, sheet: join(campaign.turn, "recibidas/leon-001.xlsx") };
}

/** A digest of each file under a folder, by path. */
export const contents = (dir: string) =>
  Object.fromEntries(
    readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [
        relative(dir, path).replaceAll("\\", "/"),
        createHash("sha256").update(readFileSync(path)).digest("hex"),
      ]),
  );

/** `work` gets `cell(sheet, header, key)`, which finds the row by its first cell, or else takes the first row. */
export async function withWorkbook(file: string, work, { save = true } = {}) {
  const workbook = await new Workbook().xlsx.readFile(file);
  const result = work((sheet, header, key) => {
    const rows = workbook.getWorksheet(sheet).getSheetValues();
    const top = rows.findIndex((row) => row?.includes(header));
    const row = key === undefined ? top + 1 : rows.findIndex((cells, at) => at > top && cells?.[1] === key);
    return workbook.getWorksheet(sheet).getCell(row, rows[top].indexOf(header));
  });
  if (save) await workbook.xlsx.writeFile(file);
  return result;
}

/** Resolves to the cell's address. */
export const type = (file: string, where: unknown[], value: unknown) =>
  withWorkbook(file, (cell) => {
    cell(...where).value = value;
    return cell(...where).address;
  });

export const valueAt = (file: string, where: unknown[]) =>
  withWorkbook(file, (cell) => cell(...where).value, { save: false });
