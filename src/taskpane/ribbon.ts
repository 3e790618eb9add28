import { onRibbon } from "../excel/ribbon";
import { activate, recalculate, validate } from "./commands";
import { showTab, type TabId } from "./store";

/** By the `FunctionName` of each button in the manifest: the tab that shows its result, and its command. */
const BUTTONS: Record<string, readonly [TabId, () => Promise<void>]> = {
  validate: ["check", validate],
  activate: ["check", activate],
  recalculate: ["accounts", recalculate],
};

/** A button may be what starts the add-in, so it waits until the pane has `entered` the workbook. */
export function answerRibbon(entered: Promise<void>): void {
  for (const [name, [tab, command]] of Object.entries(BUTTONS)) {
    onRibbon(name, async () => {
      await entered;
      showTab(tab);
      await command();
    });
  }
}
