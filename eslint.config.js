const { dirname, join, relative, resolve, sep } = require("node:path");
const js = require("@eslint/js");
const officeAddins = require("eslint-plugin-office-addins");
const reactHooks = require("eslint-plugin-react-hooks");
const { defineConfig, globalIgnores } = require("eslint/config");
const globals = require("globals");
const typescript = require("typescript-eslint");

const FILE_LIBRARIES = ["hucre", "fflate", "postal-mime"];
const NODE = ["node:*"];
const UI = ["react", "react-dom", "@fluentui/*"];
const ENGINE = ["rules", "game", "companions"];

/** Imports point one way. Each folder of src/ lists the others that it may import, and the packages it may not. */
const LAYERS = {
  rules: { uses: [], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  game: { uses: ["rules"], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  companions: { uses: ["rules", "game"], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  i18n: { uses: ENGINE, without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  sheets: { uses: [...ENGINE, "i18n"], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  files: { uses: [...ENGINE, "i18n", "sheets"], without: [...NODE, ...UI] },
  excel: { uses: [...ENGINE, "i18n", "sheets"], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  functions: { uses: [...ENGINE, "i18n"], without: [...NODE, ...UI, ...FILE_LIBRARIES] },
  cli: { uses: [...ENGINE, "i18n", "sheets", "files"], without: [...UI, ...FILE_LIBRARIES] },
  taskpane: { uses: [...ENGINE, "i18n", "sheets", "files", "excel"], without: [...NODE, ...FILE_LIBRARIES] },
};

const importDirection = {
  meta: { schema: [] },
  create(context) {
    const layerOf = (path) => relative(join(__dirname, "src"), path).split(sep)[0];
    const from = layerOf(context.filename);
    function check({ source, importKind }) {
      // i18n words what every layer finds, so it may take types from any of them.
      if (!source?.value?.startsWith(".") || (from === "i18n" && importKind === "type")) return;
      const to = layerOf(resolve(dirname(context.filename), source.value));
      if (to in LAYERS && to !== from && !LAYERS[from]?.uses.includes(to)) {
        context.report({ node: source, message: `src/${from} may not import src/${to}.` });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const ban = (names, message) => names.map((name) => ({ name, message }));
const OFFICE = ban(["Office", "Excel", "OfficeExtension", "OfficeRuntime"], "Only src/excel calls Office.");
const IMPURE = ban(
  [
    "CustomFunctions",
    "Date",
    "performance",
    "crypto",
    "process",
    "window",
    "document",
    "fetch",
    "setTimeout",
  ],
  "The engine is pure: pass it what it needs.",
);

module.exports = defineConfig(
  globalIgnores(["dist", "release", "coverage", ".cache"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/**/*.ts?(x)"],
    plugins: { rokugan: { rules: { "import-direction": importDirection } } },
    rules: { "rokugan/import-direction": "error", "no-restricted-globals": ["error", ...OFFICE] },
  },
  Object.entries(LAYERS).map(([layer, { without }]) => ({
    files: [`src/${layer}/**/*.ts?(x)`],
    rules: { "no-restricted-imports": ["error", { patterns: without }] },
  })),
  {
    files: ENGINE.map((layer) => `src/${layer}/**/*.ts`),
    rules: {
      "no-restricted-globals": ["error", ...OFFICE, ...IMPURE],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Every lot comes from the campaign's seed (R40)." },
      ],
    },
  },
  {
    files: ["src/excel/**/*.ts"],
    plugins: { "office-addins": officeAddins },
    rules: {
      "no-restricted-globals": "off",
      ...Object.fromEntries(
        Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"]),
      ),
    },
  },
  { files: ["src/taskpane/**/*.ts?(x)"], extends: [reactHooks.configs.flat.recommended] },
);
