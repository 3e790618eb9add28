import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UNIT_ORDERS } from "../src/game/orders";
import { UNIT_VERBS } from "../src/game/orders/verbs";

const read = (path) => readFileSync(path, "utf8");
const GUIDES = ["docs/guia-del-jugador.md", "docs/guia-del-master.md"];
const PAGES = readdirSync("docs").filter((name) => name.endsWith(".md"));

test("the README lists every page of the manual, and no link is broken", () => {
  expect(PAGES.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
  const links = ["README.md", ...PAGES.map((name) => `docs/${name}`)].flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https:)([^)#]+)/g), ([, path]) => join(dirname(page), path)),
  );
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the player's guide has every action, in its class", () => {
  const classes = { movement: "movimiento", attack: "ataque", special: "especial" };
  for (const [verb, [name]] of Object.entries(UNIT_VERBS)) {
    expect(read(GUIDES[0])).toMatch(
      new RegExp(`^\\| ${classes[UNIT_ORDERS[verb].class.group]} .*\`${name}\``, "m"),
    );
  }
});

test("every button that a guide tells the reader to press is in the pane", () => {
  const texts = readdirSync("src/i18n/es")
    .map((name) => read(`src/i18n/es/${name}`))
    .join();
  const pressed = GUIDES.flatMap((guide) =>
    Array.from(read(guide).matchAll(/(?:pulsa|en|ve a) \*\*(.+?)\*\*/gi), ([, label]) => label),
  );
  expect(pressed.length).toBeGreaterThan(8);
  expect(pressed.filter((label) => !texts.includes(label.replace(/ \d+$/, "")))).toEqual([]);
});
