import { createRoot } from "react-dom/client";
import { connect } from "../excel/office";
import { attemptQuietly } from "./attempt";
import { enterExcel } from "./commands";
import { followSurroundings } from "./preferences";
import { answerRibbon } from "./ribbon";
import { App } from "./shell/App";
import { usePane } from "./store";
import { enterPage } from "./workbook/opening";

/** How long office.js may keep the web page waiting. An Excel that answers later still takes over. */
const PATIENCE_MS = 2500;

/** office.js is deferred, so by this event it has run or failed. */
const scriptsRun = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

async function start(): Promise<void> {
  const inExcel = scriptsRun.then(connect);
  const entered = inExcel.then(async (excel) => {
    if (!excel) return;
    usePane.setState({ door: "excel" });
    attemptQuietly(() => followSurroundings(excel));
    await enterExcel();
  });
  void scriptsRun.then(() => answerRibbon(entered));

  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  attemptQuietly(() => followSurroundings({ language: "es", dark }));
  const excel = await Promise.race([
    inExcel,
    new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (!excel) await enterPage();
}

createRoot(document.getElementById("pane") as HTMLElement).render(<App />);
void start();
