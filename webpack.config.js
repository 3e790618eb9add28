/** Three builds share dist/. `npx webpack --config-name functions` (or `pane`, or `cli`) runs one of them. */
const { createHash } = require("node:crypto");
const { chmodSync, readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const MinimizerPlugin = require("minimizer-webpack-plugin");
const { BannerPlugin, DefinePlugin } = require("webpack");
const LicensePlugin = require("webpack-license-plugin");

const DIST = join(__dirname, "dist");

const filesIn = (folder) =>
  readdirSync(join(__dirname, folder), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(__dirname, folder, name));
const textOf = (path) => readFileSync(path, "utf8");

/** Excel gets every function tagged `@customfunction` in this folder. */
const functionFiles = filesIn("src/functions").filter((path) => textOf(path).includes("@customfunction"));

/** Excel can keep an old functions.js for a day after a release, so it and the pane both carry this. */
const ruleSources = ["src/rules", "src/companions", "src/functions"].flatMap(filesIn).map(textOf).join();
const RULES_VERSION = JSON.stringify(createHash("sha256").update(ruleSources).digest("hex").slice(0, 8));

/** Left to itself, swc moves a function used once into its caller, which then makes a closure on every call. */
const minimizer = new MinimizerPlugin({
  minify: MinimizerPlugin.swcMinify,
  minimizerOptions: { compress: { inline: 0, reduce_vars: false } },
});

/** Ships the licence of every package in a bundle, and fails the build on one that is not permissive. */
const licences = (outputFilename) =>
  new LicensePlugin({
    outputFilename,
    unacceptableLicenseTest: (id) => !/^(MIT|MIT-0|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|Unlicense)$/.test(id),
  });

const common = (name) => ({
  name,
  mode: "production",
  context: __dirname,
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: { rules: [{ test: /\.tsx?$/, loader: "swc-loader" }] },
  optimization: { minimizer: [minimizer] },
  cache: {
    type: "filesystem",
    cacheDirectory: join(__dirname, ".cache/webpack"),
    buildDependencies: { config: [__filename, join(__dirname, ".swcrc")] },
  },
  performance: false,
  stats: "errors-warnings",
});

const functions = {
  ...common("functions"),
  // As one module: what several entries share stays wrapped, which is larger and slower to call.
  entry: `data:text/javascript,${encodeURIComponent(functionFiles.map((path) => `import ${JSON.stringify(path)};`).join(""))}`,
  output: { path: DIST, filename: "functions.js" },
  // Webpack's own minimizer is slower than swc, which a file this small can afford, and packs it tighter.
  optimization: {},
  plugins: [
    new CustomFunctionsMetadataPlugin({ input: functionFiles, output: "functions.json" }),
    // The pane's page loads this file outside Excel too, where there is nothing to register with.
    new BannerPlugin({ raw: true, banner: 'if (typeof CustomFunctions !== "undefined") {' }),
    new BannerPlugin({
      raw: true,
      banner: `globalThis.functionsRulesVersion = ${RULES_VERSION}; }`,
      footer: true,
    }),
  ],
};

const pane = {
  ...common("pane"),
  entry: { taskpane: "./src/taskpane/index.tsx" },
  output: {
    path: DIST,
    publicPath: "auto",
    filename: "pane/[name].[contenthash:8].js",
    clean: { keep: (path) => !path.startsWith("pane/") },
  },
  plugins: [
    new HtmlPlugin({ template: "src/taskpane/index.html", filename: "taskpane.html", inject: false }),
    new DefinePlugin({ RULES_VERSION }),
    licences("pane/licences.json"),
    new CopyPlugin({ patterns: ["assets/*.png"] }),
  ],
};

const cli = {
  ...common("cli"),
  target: "node20",
  entry: "./src/cli/index.ts",
  output: { path: DIST, filename: "cli.js", asyncChunks: false },
  optimization: { minimize: false },
  plugins: [
    new BannerPlugin({ raw: true, banner: "#!/usr/bin/env node" }),
    licences("cli.licences.json"),
    ({ hooks }) => hooks.afterEmit.tap("executable", () => chmodSync(join(DIST, "cli.js"), 0o755)),
  ],
};

/** @type {import("webpack").Configuration[]} */
module.exports = [functions, pane, cli];
