/** `npm start`: sideloads the add-in where Excel is installed. Elsewhere, or with `--web`, serves the web page. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import webpack from "webpack";
import DevServer from "webpack-dev-server";
import builds from "../webpack.config";

/** The port that manifest.xml names. */
const ADD_IN_PORT = 3000;

const SERVER: DevServer.Configuration = {
  host: "localhost",
  static: false,
  // Excel on the web fetches functions.json from another origin.
  headers: { "Access-Control-Allow-Origin": "*" },
  // The live-reload client would be injected into functions.js too.
  client: false,
  hot: false,
};

function hasExcel(): boolean {
  if (process.platform === "darwin") return existsSync("/Applications/Microsoft Excel.app");
  return process.platform === "win32" && spawnSync("reg", ["query", "HKCR\\Excel.Application"]).status === 0;
}

/** Resolves to the port once the first build is ready. */
async function serve(options: DevServer.Configuration): Promise<number> {
  const compiler = webpack(builds.filter(({ name }) => name !== "cli"));
  const built = new Promise<webpack.MultiStats>((resolve) => compiler.hooks.done.tap("start", resolve));
  const server = new DevServer({ ...SERVER, ...options }, compiler);
  await server.start();
  if ((await built).hasErrors()) throw new Error("The build failed.");
  return (server.server?.address() as AddressInfo).port;
}

async function startInExcel() {
  const { getHttpsServerOptions } = await import("office-addin-dev-certs");
  const { AppType, startDebugging } = await import("office-addin-debugging");
  await serve({
    port: ADD_IN_PORT,
    server: { type: "https", options: await getHttpsServerOptions() },
  });
  await startDebugging("manifest.xml", { appType: AppType.Desktop, enableDebugging: false });
  console.log(
    "In Excel, choose Home > Conquista Rokugan. Ctrl+C stops the server; `npm stop` removes the add-in.",
  );
}

async function startAsWebPage() {
  const page = `http://localhost:${await serve({ port: process.env.PORT ?? "auto" })}/taskpane.html`;
  console.log(`\nThe sample as a player:     ${page}?sample=player`);
  console.log(`The sample as the master:   ${page}?sample=master`);
}

const { values } = parseArgs({ options: { web: { type: "boolean" } } });
(!values.web && hasExcel() ? startInExcel() : startAsWebPage()).catch((error: unknown) => {
  console.error(String(error));
  process.exit(1);
});
