import { applyPlan } from "../../excel/activate";
import { ExcelError } from "../../excel/errors";
import { type Echo, type Edit, isEchoOf } from "../../excel/events";
import { loadOnOpen, refreshFunctionsOnOpen } from "../../excel/office";
import { lockSheets, unlockSheets } from "../../excel/protection";
import { readWorkbook, rereadEdits } from "../../excel/read";
import { selectCell } from "../../excel/selection";
import { writeCells } from "../../excel/write";
import { planActivation } from "../../sheets/activation";
import type { Address } from "../../sheets/address";
import type { Book } from "../../sheets/book";
import { companionsFor } from "../../sheets/open";
import { attemptQuietly } from "../attempt";
import { breathe } from "../breathe";
import { newLine } from "../line";
import { currentGame, gameOf, showBook, usePane } from "../store";
import { inWorker } from "../worker/client";
import type { ExcelWorkbook, When } from "./open-workbook";
import { withEntries, withFormulas } from "./patch";

/** Excel answers nothing while a cell is being typed in, and does not say when that ends. */
const WHILE_TYPING_MS = 300;

/** A write that Excel has not reported by then never will be. */
const ECHO_MS = 2000;

export const areFunctionsStale = (): boolean => globalThis.functionsRulesVersion !== RULES_VERSION;

const onSelect = (selection: Address) => usePane.setState({ selection });

export function excelWorkbook(): ExcelWorkbook {
  // One change to `book` at a time, or a slow reading would undo a later one.
  const inTurn = newLine();
  let book: Book = { pages: [] };
  let unread: Edit[] = [];
  let echoes: Echo[] = [];
  let sheetNames: ReadonlyMap<string, string> = new Map();
  let password: string | undefined;
  let offered: string | undefined;
  let nextTry: number | undefined;
  let watching = false;
  let startsWithWorkbook = false;

  function show(next: Book) {
    book = next;
    showBook(book);
  }

  async function read() {
    const heard = unread.length;
    const snapshot = await readWorkbook(watching ? undefined : { onEdit, onSelect });
    watching = true;
    sheetNames = snapshot.sheetNames;
    unread = unread.slice(heard);
    usePane.setState({ lockedSheets: snapshot.lockedSheets, companions: await companionsFor(snapshot.book) });
    await breathe();
    show(snapshot.book);
    await breathe();
    if (startsWithWorkbook || !gameOf(usePane.getState())) return;
    startsWithWorkbook = true;
    refreshFunctionsOnOpen(areFunctionsStale());
    await loadOnOpen();
  }

  /** Excel reports our own writes as edits, and reading them back would cost round trips. */
  function isEcho(edit: Edit): boolean {
    const at = echoes.findIndex(isEchoOf(edit, sheetNames));
    if (at >= 0) echoes.splice(at, 1);
    return at >= 0;
  }

  function onEdit(edit: Edit) {
    if (isEcho(edit)) return;
    unread.push(edit);
    catchUp();
  }

  /** Edits that come while Excel is busy are read together. */
  function catchUp() {
    attemptQuietly(() => inTurn(readEdits));
  }

  async function readEdits() {
    const edits = [...unread];
    if (edits.length === 0) return;
    try {
      show(await rereadEdits(book, edits));
      unread = unread.slice(edits.length);
    } catch (error) {
      if (!(error instanceof ExcelError && error.code === "editing")) throw error;
      clearTimeout(nextTry);
      nextTry = window.setTimeout(catchUp, WHILE_TYPING_MS);
    }
  }

  /** A password is remembered only once it has worked, so a slip of the finger never locks anything. */
  async function withPassword<Result>(change: (password?: string) => Promise<Result>) {
    const tried = offered ?? password;
    offered = undefined;
    const result = await change(tried);
    password = tried;
    return result;
  }

  async function activate(when: When) {
    const plan = planActivation(currentGame().reading);
    const { lockedSheets } = usePane.getState();
    const isDone = plan.sheets.every(
      ({ sheet, writes }) => writes.length === 0 && lockedSheets.includes(sheet),
    );
    if (isDone && when === "if needed") return 0;
    echoes = await withPassword((tried) => applyPlan(plan, tried, lockedSheets));
    unread = unread.filter((edit) => !isEcho(edit));
    window.setTimeout(() => (echoes = []), ECHO_MS);
    usePane.setState({ lockedSheets: plan.sheets.map(({ sheet }) => sheet) });
    await breathe();
    show(withFormulas(book, plan));
    return plan.damaged.length;
  }

  const ownSheets = () => planActivation(currentGame().reading).sheets.map(({ sheet }) => sheet);

  return {
    door: "excel",
    read: () => inTurn(read),
    activate: (when) => inTurn(() => activate(when)),
    // Excel on the web does not hand over its own file.
    toFile: () => inWorker((jobs) => jobs.redrawnFile(book)),
    write: (entries) =>
      inTurn(async () => {
        await writeCells(entries);
        show(withEntries(book, entries));
      }),
    async select(selection) {
      await selectCell(selection);
      usePane.setState({ selection });
    },
    addRows: (sheet, count) =>
      inTurn(async () => {
        const [{ addRows }, { planGrowth }] = await Promise.all([
          import("../../excel/grow"),
          import("../../sheets/growth"),
        ]);
        await read();
        await withPassword((tried) => addRows(planGrowth(currentGame().reading, sheet, count), tried));
        await read();
        await activate("always");
      }),
    fill: (drawing) =>
      inTurn(async () => {
        await (await import("../../excel/draw")).drawWorkbook(drawing);
        await read();
        await activate("always");
      }),
    tryPassword(typed) {
      offered = typed || undefined;
    },
    unlock: () =>
      inTurn(async () => {
        await withPassword((tried) => unlockSheets(ownSheets(), tried));
        usePane.setState({ lockedSheets: [] });
      }),
    lock: (chosen) =>
      inTurn(async () => {
        const names = ownSheets();
        await withPassword((tried) => unlockSheets(names, tried));
        password = chosen || undefined;
        await lockSheets(names, password);
        usePane.setState({ lockedSheets: names });
      }),
  };
}
