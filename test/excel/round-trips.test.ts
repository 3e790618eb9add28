import { writeXlsx } from "../../src/files/write";
import { newCampaign } from "../../src/game/setup/new-campaign";
import { startExcel } from "../host/node";
import { activate, DRAWERS, open } from "./games";

test("with 2,000 troops, activating takes at most 6 round trips and validating at most 3", async () => {
  const campaign = newCampaign({ seed: "excel", players: 40, troops: 50 });
  const excel = await startExcel(await writeXlsx(DRAWERS.master(campaign)), { manualCalculation: true });

  await activate();
  expect(excel.roundTrips).toBeLessThanOrEqual(6);

  excel.roundTrips = 0;
  expect((await open()).campaign.troops).toHaveLength(2000);
  expect(excel.roundTrips).toBeLessThanOrEqual(3);
});
