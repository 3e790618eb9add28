/** Runs office.js in a Node vm, so that code under src/excel can be called straight from a test. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import { OFFICE_JS } from "./dist";
import { type ExcelOptions, TestExcel } from "./excel";
import { installExternal } from "./external";

const ORIGIN = "https://office.invalid";
const scripts = new Map<string, Script>();

function script(url: string): Script {
  const filename = join(OFFICE_JS, new URL(url).pathname);
  if (!scripts.has(filename)) scripts.set(filename, new Script(readFileSync(filename, "utf8"), { filename }));
  return scripts.get(filename);
}

/** Just enough of a page for office.js to find and load its other files. */
function createPage(excel: TestExcel) {
  const appendChild = (element) =>
    setTimeout(() => {
      script(element.src).runInContext(page);
      element.onload();
    });
  const head = { appendChild };
  const unreferenced = (start) => (handler, delay) => start(handler, delay).unref();
  const page = createContext({
    console,
    performance,
    // office.js leaves long timers behind, which must not keep Node running.
    setTimeout: (handler, delay = 0) => (delay > 100 ? unreferenced(setTimeout) : setTimeout)(handler, delay),
    setInterval: unreferenced(setInterval),
    clearTimeout,
    clearInterval,
    addEventListener() {},
    location: new URL(`${ORIGIN}/`),
    navigator: { userAgent: "" },
    history: {},
    document: {
      readyState: "complete",
      head,
      addEventListener() {},
      createElement: () => ({ setAttribute() {} }),
      getElementsByTagName: (tag) => (tag === "head" ? [head] : [{ src: `${ORIGIN}/office.js` }]),
    },
    sendToExcel: (json) => excel.receive(json),
  });
  new Script(
    `var window = globalThis, self = window, top = window, parent = window;
    (${installExternal})(${JSON.stringify(excel.surroundings)})`,
  ).runInContext(page);
  return page;
}

let current: TestExcel | undefined;

afterEach(() => {
  const excel = current;
  current = undefined;
  excel?.assertModelled();
});

/** Opens the workbook, or an empty one, and points the globals `Office` and `Excel` at it. */
export async function startExcel(xlsx?: Uint8Array, options?: ExcelOptions): Promise<TestExcel> {
  const excel = await TestExcel.open(xlsx, options);
  const page = createPage(excel);
  script(`${ORIGIN}/office.js`).runInContext(page);
  await page.Office.onReady();
  while (excel.awaitedIntroductions.size > 0) await new Promise((resolve) => setTimeout(resolve));
  const { Office, Excel, OfficeExtension } = page;
  Object.assign(globalThis, { Office, Excel, OfficeExtension });
  excel.deliver = page.receiveFromExcel;
  return (current = excel);
}
