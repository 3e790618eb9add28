/** Microsoft's validator is a web service, so the manifest's documented rules are checked here. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseString } from "xml2js";
import { DIST } from "./host/dist";

const ORIGIN = "https://localhost:3000/";
const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";

let root;
parseString(
  readFileSync("manifest.xml", "utf8"),
  { explicitRoot: false, explicitChildren: true, preserveChildrenOrder: true },
  (error, parsed) => {
    if (error) throw error;
    root = parsed;
  },
);

const children = (node) => node.$$ ?? [];
const descendants = (node) => children(node).flatMap((child) => [child, ...descendants(child)]);
const all = (name, under = root) => descendants(under).filter((node) => node["#name"] === name);
const one = (name, under = root) => all(name, under)[0];
const resources = (section) => children(one(section));
const valueOf = (section, id) => resources(section).find(({ $ }) => $.id === id)?.$.DefaultValue;
const inDist = (url) => join(DIST, url.slice(ORIGIN.length));

/** The schema's sequences, as far as this add-in uses them. An element's `xsi:type` is added to its name. */
const CONTENT = {
  "OfficeApp:TaskPaneApp":
    "Id Version ProviderName DefaultLocale DisplayName Description IconUrl HighResolutionIconUrl SupportUrl " +
    "Hosts Requirements DefaultSettings Permissions VersionOverrides",
  "VersionOverrides:VersionOverridesV1_0": "Hosts Resources",
  "Host:Workbook": "Runtimes AllFormFactors DesktopFormFactor",
  "ExtensionPoint:CustomFunctions": "Script Page Metadata Namespace",
  DesktopFormFactor: "FunctionFile ExtensionPoint",
  "ExtensionPoint:PrimaryCommandSurface": "OfficeTab",
  Group: "Label Icon( Control){1,6}",
  "Control:Button": "Label Supertip Icon Action",
  Supertip: "Title Description",
  "Action:ShowTaskpane": "SourceLocation",
  "Action:ExecuteFunction": "FunctionName",
  Resources: "bt:Images bt:Urls bt:ShortStrings bt:LongStrings",
};

test.each(Object.entries(CONTENT))("%s holds its elements in the schema's order", (key, sequence) => {
  const [name, type] = key.split(":");
  const nodes = [root, ...descendants(root)].filter(
    (it) => it["#name"] === name && it.$?.["xsi:type"] === type,
  );
  expect(nodes).not.toEqual([]);
  for (const node of nodes) {
    const names = children(node).map((child) => child["#name"]);
    expect(names.join(" ")).toMatch(new RegExp(`^${sequence}$`));
  }
});

test("every resid names a resource of the right kind, and every resource is used", () => {
  const SECTIONS = {
    "bt:Images": ["bt:Image"],
    "bt:Urls": ["Runtime", "SourceLocation", "FunctionFile"],
    "bt:ShortStrings": ["Label", "Title", "Namespace"],
    "bt:LongStrings": ["Description"],
  };
  for (const [section, users] of Object.entries(SECTIONS)) {
    const used = new Set(users.flatMap((name) => all(name)).flatMap(({ $ }) => $.resid ?? []));
    expect(
      resources(section)
        .map(({ $ }) => $.id)
        .sort(),
    ).toEqual([...used].sort());
  }
});

test("every address is a built file", () => {
  const urls = descendants(root)
    .map(({ $ }) => $?.DefaultValue)
    .filter((value) => value?.includes("://"));
  expect(urls).toContain(`${ORIGIN}functions.json`);
  expect(urls.filter((url) => !url.startsWith(ORIGIN) || !existsSync(inDist(url)))).toEqual([]);
});

test("every icon has the size that it claims", () => {
  const sizeOf = (url) => [16, 20].map((offset) => readFileSync(inDist(url)).readUInt32BE(offset));
  expect(sizeOf(one("IconUrl").$.DefaultValue)).toEqual([32, 32]);
  expect(sizeOf(one("HighResolutionIconUrl").$.DefaultValue)).toEqual([64, 64]);
  for (const icon of all("Icon")) {
    const sizes = children(icon).map(({ $ }) => [Number($.size), ...sizeOf(valueOf("bt:Images", $.resid))]);
    expect(sizes).toEqual([16, 32, 80].map((size) => [size, size, size]));
  }
});

test("texts and ids are within Office's limits, in every language", () => {
  const longest = (node) =>
    Math.max(...[node, ...descendants(node)].map(({ $ }) => ($?.DefaultValue ?? $?.Value ?? "").length));
  expect(longest(one("DisplayName"))).toBeLessThanOrEqual(125);
  expect(longest(one("bt:ShortStrings"))).toBeLessThanOrEqual(125);
  expect(longest(one("Description"))).toBeLessThanOrEqual(250);
  expect(longest(one("bt:LongStrings"))).toBeLessThanOrEqual(250);
  expect(descendants(one("Resources")).filter(({ $ }) => $?.id?.length > 32)).toEqual([]);
  expect(one("Id")._).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
});

test("the pane, the commands and the functions share one page, which loads the functions", () => {
  const pane = all("Action").flatMap((action) => all("SourceLocation", action));
  const users = [one("Runtime"), one("SourceLocation", one("Page")), one("FunctionFile"), ...pane];
  expect(new Set(users.map(({ $ }) => $.resid)).size).toBe(1);
  expect(one("Runtime").$.lifetime).toBe("long");
  expect(all("Set").map(({ $ }) => $.Name)).toContain("SharedRuntime");
  expect(valueOf("bt:ShortStrings", one("Namespace").$.resid)).toBe("ROKUGAN");

  const page = readFileSync(inDist(valueOf("bt:Urls", one("Runtime").$.resid)), "utf8");
  const scripts = Array.from(page.matchAll(/<script[^>]*\ssrc="?([^"\s>]+)/g), ([, src]) => src);
  // office.js defines what functions.js registers with.
  expect(scripts.filter((src) => [OFFICE_JS, "functions.js"].includes(src))).toEqual([
    OFFICE_JS,
    "functions.js",
  ]);
  expect(scripts.filter((src) => src !== OFFICE_JS && !existsSync(join(DIST, src)))).toEqual([]);
});

test("the pane answers every ribbon button", () => {
  const answered = readFileSync("src/taskpane/ribbon.ts", "utf8").match(/\w+(?=: \[)/g);
  expect(
    all("FunctionName")
      .map(({ _ }) => _)
      .sort(),
  ).toEqual(answered.sort());
});
