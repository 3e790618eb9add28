import { newCampaign } from "../../src/game/setup/new-campaign";
import { checkCampaign } from "../../src/game/audit";
import { isError } from "../../src/game/findings";
import { say } from "../../src/i18n/catalogue";
import { audit as en } from "../../src/i18n/en/audit";
import { audit as es } from "../../src/i18n/es/audit";
import { audit as fr } from "../../src/i18n/fr/audit";
import { SOUND } from "./sound-campaign";

/** `troops.1.at` names a cell, and `troops.3` a row to add; a field of the heading stands alone. */
function edited(edits) {
  const campaign = JSON.parse(JSON.stringify(SOUND));
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((parent, key) => parent[key], campaign)[keys.at(-1)] = value;
  }
  return campaign;
}

const cellOf = ({ list, index, field }) =>
  ({ heading: field, settings: `settings.${field}` })[list] ?? `${list}.${index}.${field}`;
const found = (edits) =>
  checkCampaign(edited(edits)).map((finding) => `${cellOf(finding)} ${finding.problem.code}`);
const copy = (list, index, changes = {}) => ({
  [`${list}.${SOUND[list].length}`]: { ...SOUND[list][index], ...changes },
});

/** The one finding expected, and the edits that cause it. A lone value is typed into the finding's own cell. */
const ERRORS = [
  ["seed blank", " "],
  ["turn outOfRange", 0],
  ["deadline badDeadline", "2027-02-29 12:00"],
  ["deadline badDeadline", "2027-13-01 12:00"],
  ["deadline badDeadline", "2027-01-08 24:00"],
  ["deadline badDeadline", "2027-01-08"],
  ["timeZone badTimeZone", "Otosan/Uchi"],
  ["timeZone blank", ""],
  ["settings.purse outOfRange", -1],
  ["players.2.id duplicate", { "players.2.id": "LEÓN" }],
  ["players.2.id badPlayerId", "a/b"],
  ["players.2.id reservedId", "ab12"],
  ["players.2.id reservedId", "Cualquiera"],
  ["players.2.id reservedId", "nadie"],
  ["players.1.letters badLetters", "g1"],
  ["players.1.initiative duplicate", 1],
  ["players.1.objective outOfRange", 11],
  ["players.1.daimyo notOwn", "la1"],
  ["stations.4.id duplicate", copy("stations", 0)],
  ["roads.3.to roadToItself", copy("roads", 0, { to: 1 })],
  ["settlements.2.station duplicate", copy("settlements", 0)],
  ["settlements.0.income noIncome", { "settlements.0.wealth": "poor" }],
  ["settlements.1.income noIncome", { "settlements.1.type": "temple" }],
  ["settlements.1.cuts outOfRange", 0.5],
  ["troops.4.code badCode", copy("troops", 2, { code: "tropa" })],
  ["troops.4.code badCode", copy("troops", 2, { code: "la99999999999999999999" })],
  ["troops.4.code codeTaken", copy("troops", 2, { code: "LA5" })],
  ["troops.4.code codeTaken", copy("troops", 2, { code: "la6" })],
  ["troops.4.code codeTaken", copy("troops", 2, { code: "la02" })],
  ["troops.2.at outOfRange", -1],
  ["troops.2.mov outOfRange", 2.5],
  ["troops.2.strength badStrength", 60],
  ["personalities.1.def outOfRange", 11],
  ["troops.2.inCastle noCastle", true],
  [
    "personalities.1.aboard aboardInCastle",
    { "personalities.1.aboard": true, "personalities.1.inCastle": true },
  ],
  ["personalities.1.captor samePlayer", "leon"],
  ["personalities.1.heldBy apart", ["la5"]],
  ["armies.0.code smallArmy", { "troops.1.army": null }],
  ["troops.1.station apart", 2],
  ["troops.1.inCastle outOfStep", true],
  ["troops.1.army otherClan", { "troops.1.owner": "grulla" }],
  ["armies.0.general generalOutside", "la2"],
  ["personalities.0.station apart", 2],
  ["personalities.1.leads twoLeaders", "la3"],
  ["personalities.0.leads barred", { "troops.0.mounted": true }],
  ["personalities.0.leads barred", { "troops.0.type": "shugenja" }],
  ["personalities.2.leads otherClan", { "personalities.2.leads": "la4", "personalities.2.station": 1 }],
  ["personalities.0.leads captiveLeads", { "personalities.0.captor": "grulla" }],
  ["blocks.1.force notAForce", copy("blocks", 0, { force: "la2", besieging: null })],
  ["blocks.1.force notAForce", copy("blocks", 0, { force: "la3", besieging: null })],
  ["blocks.1.force duplicate", copy("blocks", 0)],
  ["blocks.1.besieging notAdjacent", copy("blocks", 0, { force: "La6" })],
  ["catalogue.1.name unlistable", copy("catalogue", 0, { name: "Arcos, flechas" })],
  ["catalogue.0.turns outOfRange", 0],
  ["trainings.0.owner notOwn", "grulla"],
  ["deck.1.name duplicate", copy("deck", 0, { name: "escudó" })],
  ["deck.1.amount outOfRange", copy("deck", 0, { name: "Cura", effect: "strength", amount: 0.5 })],
  ["cards.0.owner notOwn", "grulla"],
  ["cards.0.settlement twoPlaces", 1],
  ["cards.3.unit slotTaken", copy("cards", 0)],
  ["cards.3.settlement settlementFull", copy("cards", 1)],
  ["pacts.0.to samePlayer", "leon"],
  ["titles.1.player titleTaken", copy("titles", 0, { player: "matsu" })],
  ["proposals.1.number duplicate", copy("proposals", 0)],
  ["sightings.0.route blank", []],
];

const WARNINGS = [
  ["players.0.email badEmail", "ana en example.org"],
  ["players.1.letters sharedLetters", "LA"],
  ["players.0.daimyo wrongDaimyo", "la2"],
  ["players.2.daimyo noPersonalities", { "players.2.eliminated": false }],
  ["stations.4.id isolated", copy("stations", 0, { id: 9 })],
  ["stations.2.id cutOff", { "roads.1": { from: 1, to: 2, medium: "sea" }, blocks: [] }],
  ["roads.3.to repeated", copy("roads", 0, { from: 2, to: 1 })],
  ["troops.2.at aboveScale", 12],
  ["troops.3.code codeStyle", "Gd2"],
  ["troops.2.resupplyLeft needlessResupply", 3],
  ["troops.2.aboard noSea", true],
  ["armies.0.general noGeneral", null],
  ["blocks.0.besieging ownSiege", 1],
  ["catalogue.0.onlyFor nobodyTrains", "Tejón"],
  ["trainings.1.station overTraining", { "settlements.0.type": "village", ...copy("trainings", 0) }],
  ["deck.0.effect idleCard", null],
  ["pacts.1.kind repeated", copy("pacts", 0, { from: "grulla", to: "leon" })],
  ["sightings.0.viewer forgotten", "nobody"],
  ["sightings.0.route forgotten", [1, 99]],
  ["ownersSeen.0.station forgotten", 99],
];

function editsOf(expected, edit) {
  const isEdits = edit?.constructor === Object;
  return isEdits ? edit : { [expected.split(" ")[0]]: edit };
}

test("a sound campaign has no findings", () => expect(found({})).toEqual([]));

describe.each([
  ["an error", ERRORS, true],
  ["a warning", WARNINGS, false],
])("%s", (_, cases, stopsTheTurn) => {
  test.each(cases)("%s: %j", (expected, edit) => {
    const edits = editsOf(expected, edit);
    expect(found(edits)).toEqual([expected]);
    const [finding] = checkCampaign(edited(edits));
    expect(isError(finding)).toBe(stopsTheTurn);
    for (const texts of [es, en, fr])
      expect(say(texts, finding.problem).join(" ")).not.toMatch(/undefined|null|\[object/);
  });
});

test("every problem has a case", () => {
  const covered = [...ERRORS, ...WARNINGS].map(([expected]) => expected.split(" ")[1]);
  expect(new Set([...covered, "unknown", "noPlayers", "tooManyPlayers"])).toEqual(new Set(Object.keys(es)));
});

test("a campaign needs a player", () => expect(found({ players: [] })).toContain("players.0.id noPlayers"));

test("a campaign has at most 400 players", () => {
  const players = Array(401).fill(newCampaign({ seed: "many", players: 1 }).players[0]);
  expect(found({ players })).toContain("players.0.id tooManyPlayers");
});

const REFERENCES = [
  [
    "zz9",
    `players.0.daimyo stations.0.territory settlements.1.owner settlements.1.startingOwner personalities.1.owner
    personalities.0.leads personalities.1.captor troops.0.owner troops.3.army armies.0.owner armies.0.general
    blocks.0.force trainings.0.owner trainings.0.design cards.0.name cards.0.owner cards.0.unit hazards.0.owner
    pacts.0.from pacts.0.to titles.0.player proposals.0.from proposals.0.to carriedLetters.0.from carriedLetters.0.to
    carriedLetters.0.carrier carriedLetters.0.gift missions.0.name missions.0.owner`,
  ],
  [
    99,
    `personalities.0.station personalities.1.heldFrom troops.1.station blocks.0.besieging trainings.0.station
    cards.1.settlement hazards.0.station`,
  ],
  [["zz9"], "troops.3.heldBy blocks.0.pass"],
  [[99], "players.0.conquered"],
].flatMap(([value, cells]) => cells.split(/\s+/).map((cell) => [cell, value]));

test.each(REFERENCES)("%s must lead somewhere", (cell, value) => {
  expect(found({ [cell]: value })).toEqual([`${cell} unknown`]);
});

test("so must a road and a settlement", () => {
  expect(
    found({ ...copy("roads", 0, { from: 98, to: 99 }), ...copy("settlements", 1, { station: 99 }) }),
  ).toEqual(["roads.3.from unknown", "roads.3.to unknown", "settlements.2.station unknown"]);
});

test("the stray of an army is blamed, though it is listed first", () => {
  const edits = {
    ...copy("troops", 1, { code: "la7" }),
    "troops.0.station": 2,
    "personalities.0.station": 2,
  };
  expect(found(edits)).toEqual(["troops.0.station apart"]);
});

test.each([
  ["a troop numbered past the counter", copy("troops", 2, { code: "la500" })],
  ["one number under two pairs of letters", copy("troops", 2, { code: "lm5" })],
  ["an army of two families of one clan", { "troops.1.owner": "matsu" }],
  ["a temple with its income entered", { "settlements.1.type": "temple", "settlements.1.income": 8 }],
  ["a road and a sea route side by side", copy("roads", 0, { medium: "sea" })],
  ["a deadline on a leap day", { deadline: "2028-02-29 00:00" }],
  ["a debt", { "players.0.koku": -12.5 }],
  ["a station ruled to be nobody's", { "stations.0.territory": "nadie" }],
  ["no deadline and no time zone", { deadline: "", timeZone: "" }],
  ["a champion for each clan", copy("titles", 0, { player: "grulla" })],
  ["a daimyo who only ties for glory", { "personalities.1.glory": 8 }],
])("%s is fine", (_, edits) => expect(found(edits)).toEqual([]));
