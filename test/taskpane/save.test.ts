import { writeOds } from "hucre";
import { readWorkbookFile } from "../../src/files/read";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { viewFor } from "../../src/game/view";
import { openBook } from "../../src/sheets/open";
import { drawPlayer, orderCell } from "../../src/sheets/rokugan/player";
import { withEntries } from "../../src/taskpane/workbook/patch";
import { saveFile } from "../../src/taskpane/worker/save";

test("an .ods is saved as an .xlsx that keeps what was typed, in the user's own sheet too", async () => {
  const campaign = newCampaign({ seed: "save" });
  const { sheets } = drawPlayer(viewFor(campaign, campaign.players[0].id));
  const own = { name: "Mis planes", rows: [["Asediar en otoño"]] };
  const ods = await writeOds({ sheets: [...sheets.map(({ name, cells }) => ({ name, rows: cells })), own] });
  const book = await readWorkbookFile(ods);
  const typed = withEntries(book, [{ ...orderCell(openBook(book), "units", 0, "target1"), value: "1-2-3" }]);

  const saved = await readWorkbookFile(await saveFile(ods, typed));
  expect(openBook(saved).orders.units[0].target1).toBe("1-2-3");
  expect(saved.pages.find(({ name }) => name === own.name).cells[0][0]).toBe("Asediar en otoño");
});
