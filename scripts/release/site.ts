/** What the site holds. Only the manifest and the functions' metadata know its address. */
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { turnFiles } from "../../src/files/issue";
import { writeXlsx } from "../../src/files/write";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { COMPANIONS, newCompanion } from "../../src/sheets/companions";
import { readFunctionHelp } from "../metadata";
import { functionsPage } from "./functions-page";
import { guidePage, GUIDES } from "./guide-page";
import { installPage } from "./install-page";

const BUILT = ["taskpane.html", "functions.js", "pane", "assets"];
const DEVELOPMENT = "https://localhost:3000/";

/** Excel loads an add-in only over HTTPS. The result ends in a slash, and needs no escaping in XML. */
export function siteAddress(typed: string): string {
  const address = URL.canParse(typed) ? new URL(typed).href : "";
  if (!/^https:\/\/[^?#@&']+$/.test(address)) {
    throw new Error("--url takes the site's HTTPS host and path, such as https://example.org/rokugan/");
  }
  return address.replace(/\/*$/, "/");
}

async function manifestAt(address: string): Promise<string> {
  const manifest = await readFile("manifest.xml", "utf8");
  return manifest
    .replace(/(?<=<SupportUrl DefaultValue=")[^"]*/, `${DEVELOPMENT}index.html`)
    .replaceAll(DEVELOPMENT, () => address);
}

async function metadataAt(address: string): Promise<string> {
  const built = JSON.parse(await readFile("dist/functions.json", "utf8")) as { functions: { id: string }[] };
  const functions = built.functions.map((it) => ({ ...it, helpUrl: `${address}funciones.html#${it.id}` }));
  return JSON.stringify({ ...built, functions });
}

async function samples(): Promise<[path: string, bytes: Uint8Array][]> {
  const files = await turnFiles(newCampaign({ seed: "muestra" }));
  return files
    .filter(({ path }) => path.endsWith(".xlsx"))
    .map(({ path, bytes }) => [`ejemplos/${basename(path)}`, bytes]);
}

/** Without a seed, or every battle that began from this file would roll the same dice. */
const companions = (): Promise<[path: string, bytes: Uint8Array][]> =>
  Promise.all(
    COMPANIONS.map(async ({ game, language }) => {
      const { name, drawing } = newCompanion(game, language, "");
      return [`ejemplos/${name}`, await writeXlsx(drawing)];
    }),
  );

const guides = (): Promise<[path: string, html: string][]> =>
  Promise.all(
    Object.entries(GUIDES).map(async ([name, title]) => [
      `${name}.html`,
      guidePage(title, await readFile(`docs/${name}.md`, "utf8")),
    ]),
  );

export async function writeSite(folder: string, address: string): Promise<void> {
  const [campaign, otherGames] = [await samples(), await companions()];
  const paths = (workbooks: typeof campaign) => workbooks.map(([path]) => path);
  const files: [path: string, contents: string | Uint8Array][] = [
    ["manifest.xml", await manifestAt(address)],
    ["functions.json", await metadataAt(address)],
    ["index.html", installPage(paths(campaign), paths(otherGames))],
    ["funciones.html", functionsPage(readFunctionHelp())],
    ...(await guides()),
    ["site.css", await readFile("scripts/release/site.css")],
    ["LICENSE.txt", await readFile("LICENSE")],
    ...campaign,
    ...otherGames,
  ];
  for (const [path, contents] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
  for (const name of BUILT) await cp(join("dist", name), join(folder, name), { recursive: true });
}
