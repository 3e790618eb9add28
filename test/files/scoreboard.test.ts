import { nextTurnFiles } from "../../src/files/commit";
import { scoreboardFiles } from "../../src/files/scoreboard";
import { newCampaign } from "../../src/game/setup/new-campaign";

const start = newCampaign({ seed: "scoreboard", players: 3, troops: 2, shadowlands: true });
const withPlayers = (...changes) => ({
  ...start,
  turn: 13,
  players: start.players.map((player, index) => ({ ...player, ...changes[index] })),
});
const pageOf = (campaign) => new TextDecoder().decode(scoreboardFiles(campaign)[0].bytes);
const rowsOf = (page) =>
  [...page.matchAll(/<tr><td>(.*)<\/td><\/tr>/g)].map(([, cells]) => cells.split("</td><td>"));

test("the scoreboard comes out after each twelfth turn, and no other", () => {
  const turns = Array.from({ length: 26 }, (_, index) => index + 1);
  const names = turns.flatMap((turn) => scoreboardFiles({ ...start, turn }).map(({ path }) => [turn, path]));
  expect(names).toEqual([
    [13, "clasificacion-1.html"],
    [25, "clasificacion-2.html"],
  ]);
});

test("it goes out with the turn's files", async () => {
  const files = await nextTurnFiles({ next: withPlayers(), fingerprint: "" }, undefined);
  expect(files.map(({ path }) => path)).toContain("clasificacion-1.html");
});

test("it ranks the families by points, with shared places and without the Shadowlands", () => {
  const campaign = withPlayers({ points: 1, eliminated: true }, { points: 300 }, { points: 300 });
  const rows = rowsOf(pageOf(campaign));
  expect(rows.map(([place, , , points]) => `${place} ${points}`)).toEqual(["1.º 300", "1.º 300", "3.º 1"]);
  expect(rows[2]).toEqual(["3.º", "Akodo (fuera de la partida)", "León", "1"]);
});

test("no secret changes a byte of it", () => {
  const secrets = { koku: 999, email: "a@example.org", objective: 4, objectiveMet: 7, missedTurns: 2 };
  const other = { ...withPlayers(secrets), seed: "another", troops: [], cards: [], missions: [] };
  expect(pageOf(other)).toBe(pageOf(withPlayers()));
});

test("a name stays text", () => {
  const name = `<b class="x">[gallery]{{a}}&amp;`;
  const page = pageOf({ ...withPlayers({ family: name, clan: name }), name });
  expect(page).not.toMatch(/<b |\[gallery|\{\{|&amp;/);
  expect(page.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).split(name)).toHaveLength(5);
});
