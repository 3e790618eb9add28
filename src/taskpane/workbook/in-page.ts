import { isError } from "../../game/findings";
import { planGrowth } from "../../sheets/growth";
import { companionsFor, identify, refusalOf } from "../../sheets/open";
import { attemptQuietly, Refusal } from "../attempt";
import { currentGame, type Pane, showBook, type TabId, usePane } from "../store";
import { download } from "../ui/download";
import { inWorker, readFile } from "../worker/client";
import { type Draft, keepDraft, leaveDraft } from "./drafts";
import type { Entry, PageWorkbook } from "./open-workbook";
import { entriesOf, withEntries } from "./patch";

/** Where the turn's work begins. A file with errors opens on its sheets, which list them beside the cells. */
function firstTab({ opened, findings }: Pane): TabId | undefined {
  if (findings.some(isError)) return undefined;
  if (opened?.kind === "player") return opened.view.report.length > 0 ? "report" : "map";
  return opened?.kind === "master" ? "week" : undefined;
}

/** Makes `opening` the open workbook. A file that is not one of ours is refused, and changes nothing. */
export async function openDraft(opening: Draft): Promise<void> {
  let draft = opening;
  let book = withEntries(await readFile(draft.bytes), draft.entries);
  const companions = await companionsFor(book);
  const found = identify(book, companions);
  if (!("design" in found)) throw new Refusal(refusalOf(found, usePane.getState().texts));

  function change(changes: Partial<Draft>) {
    draft = { ...draft, ...changes, changedAt: Date.now() };
    usePane.setState({ unsaved: draft.unsaved });
    attemptQuietly(() =>
      keepDraft(draft).catch(() => {
        throw new Refusal(usePane.getState().texts.work.noStorage);
      }),
    );
  }

  function enter(entries: readonly Entry[]) {
    book = withEntries(book, entries);
    showBook(book);
    change({ entries: [...draft.entries, ...entries], unsaved: true });
    return Promise.resolve();
  }

  const name = `${draft.name.replace(/\.(xlsx|xls|ods)$/i, "")}.xlsx`;
  const saved = () => inWorker((jobs) => jobs.saveFile(draft.bytes, book));
  const isUntouched = () => draft.entries.length === 0 && draft.name === name;
  const workbook: PageWorkbook = {
    door: "page",
    id: draft.id,
    name,
    // Nothing but the pane changes these cells, and the grid takes its red values straight from the engine.
    read: () => Promise.resolve(),
    activate: () => Promise.resolve(0),
    toFile: async () => (isUntouched() ? draft.bytes : saved()),
    write: enter,
    select: (selection) => Promise.resolve(usePane.setState({ selection, tab: "sheets" })),
    addRows(sheet, count) {
      const growth = planGrowth(currentGame().reading, sheet, count);
      return enter(entriesOf({ sheet, row: growth.row, column: 0 }, growth.cells));
    },
    async save() {
      const { entries } = draft;
      download(name, await saved());
      change({ unsaved: draft.entries !== entries });
    },
  };

  // Without storage there is no draft to leave, and `change` says so.
  await leaveDraft().catch(() => undefined);
  usePane.setState({ workbook, companions, selection: undefined });
  showBook(book);
  usePane.setState((pane) => ({ tab: firstTab(pane) }));
  change({});
}
