/** Two years of the sample campaign, with nothing passed from turn to turn but bytes. `jest -u` accepts a change. */
import { autoplayed } from "../../src/files/autoplay";
import { takeIn } from "../../src/files/intake";
import { previewWeek } from "../../src/files/preview";
import { masterFile } from "../../src/files/issue";
import { isError } from "../../src/game/findings";
import { newCampaign } from "../../src/game/setup/new-campaign";
import * as texts from "../../src/i18n/es";
import { findingsOf } from "../../src/sheets/findings";
import { open } from "./week";

const TOLD = { battles: "battle", sieges: "siegeHolds", conquests: "conquest", void: "orderVoid" };

test("24 turns of 8 players, through their workbooks", async () => {
  const [lines, seen] = [[], new Set()];
  let next = newCampaign({ seed: "dos años" });
  while (next.turn <= 24) {
    const master = await open((await masterFile(next)).bytes);
    const { campaign } = master;
    expect(campaign).toEqual(next);
    expect(findingsOf(master, texts).filter(isError)).toEqual([]);

    const playing = campaign.players.filter(({ eliminated }) => !eliminated).map(({ id }) => id);
    const arrivals = await takeIn(campaign, await autoplayed(campaign, playing), texts);
    expect(arrivals.flatMap(({ changed }) => changed)).toEqual([]);
    const preview = await previewWeek(campaign, arrivals, []);
    expect(preview.roll.complete).toBe(true);

    next = preview.next;
    const codes = preview.events.map(({ code }) => code);
    codes.forEach((code) => seen.add(code));
    const counts = Object.entries(TOLD).map(
      ([name, told]) => `${codes.filter((code) => code === told).length} ${name}`,
    );
    lines.push(`turn ${campaign.turn}: ${counts.join(", ")}; ${next.troops.length} troops`);
  }

  const owned = (list, id) => list.filter(({ owner }) => owner === id).length;
  const standings = next.players.map(
    ({ id, koku, points }) =>
      `${id}: ${owned(next.settlements, id)} settlements, ${owned(next.troops, id)} troops, ${koku} koku, ${points} points`,
  );
  expect([...seen]).toEqual(expect.arrayContaining([TOLD.battles, TOLD.sieges, TOLD.conquests]));
  expect([...lines, ...standings].join("\n")).toMatchSnapshot();
}, 600_000);
