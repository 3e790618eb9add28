/** Opens the built pane in Chromium, inside the test Excel or as a plain web page. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { DIST, OFFICE_JS } from "./dist";
import type { TestExcel } from "./excel";
import { installExternal } from "./external";

const OFFICE_CDN = "https://appsforoffice.microsoft.com/lib/1/hosted/";
const PANE = { width: 320, height: 720 };
const MEDIA_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export interface PaneOptions extends BrowserContextOptions {
  /** The page and its query, under the served folder. */
  readonly path?: string;
}

export interface Pane {
  readonly page: Page;
  /** Uncaught errors in the page. */
  readonly errors: string[];
  /** Addresses outside loopback that the page asked for and did not get. */
  readonly blocked: string[];
  close(): Promise<void>;
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ??
    folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable.");
  return found;
}

async function serve(folder: string) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    readFile(join(folder, pathname)).then(
      (body) => {
        response.writeHead(200, {
          "content-type": MEDIA_TYPES[extname(pathname)] ?? "application/octet-stream",
        });
        response.end(body);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/** Starts Chromium and serves `folder` on loopback. One serves a whole test file. */
export async function startBrowser(folder = DIST) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await serve(folder);
  const origin = `http://127.0.0.1:${server.address().port}`;

  async function open(excel: TestExcel | undefined, { path = "taskpane.html", ...options }: PaneOptions) {
    const locale = excel?.surroundings.language ?? "es-ES";
    const context = await browser.newContext({ viewport: PANE, locale, ...options });
    const page = await context.newPage();
    const errors: string[] = [];
    const blocked: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await context.route(
      (url) => url.origin !== origin,
      (route) => {
        const url = route.request().url();
        if (excel && url.startsWith(OFFICE_CDN)) {
          return route.fulfill({ path: join(OFFICE_JS, url.slice(OFFICE_CDN.length)) });
        }
        blocked.push(url);
        return route.abort();
      },
    );
    if (excel) await connect(page, excel);
    await page.goto(`${origin}/${path}`);
    async function close() {
      if (excel) excel.deliver = undefined;
      await context.close();
      excel?.assertModelled();
    }
    return { page, errors, blocked, close } satisfies Pane;
  }

  return {
    origin,
    /** The pane inside `excel`, with Microsoft's office.js from npm in place of the CDN's. */
    openPane: (excel: TestExcel, options: PaneOptions = {}) => open(excel, options),
    /** The pane as a web page, where office.js cannot be had. */
    openWebPage: (options: PaneOptions = {}) => open(undefined, options),
    async close() {
      await browser.close();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

async function connect(page: Page, excel: TestExcel) {
  await page.exposeFunction("sendToExcel", (json: string) => excel.receive(json));
  // tsx, which runs the benchmark, wraps each function in a `__name` of its own.
  await page.addInitScript(
    `{ const __name = (it) => it; (${installExternal})(${JSON.stringify(excel.surroundings)}); }`,
  );
  excel.deliver = (json) => {
    // An event for a page that is closing or reloading is lost, as in Excel.
    page.evaluate((entries) => window.receiveFromExcel(entries), json).catch(() => {});
  };
}
