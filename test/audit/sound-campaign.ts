import { EMPTY_LISTS } from "../../src/game/state/campaign";
import { NEW_PLAYER } from "../../src/game/state/players";
import { NEW_PERSONALITY, NEW_TROOP } from "../../src/game/state/units";
import { settle } from "../../src/game/setup/map";
import { DEFAULT_SETTINGS } from "../../src/rules/settings";

const PROFILE = {
  type: "bushi",
  mounted: false,
  at: 5,
  def: 5,
  mov: 3,
  magicAt: 0,
  magicDef: 2,
  diplo: 2,
  honour: 5,
  upkeep: 2,
};
const unit = (code, owner, station) => ({ ...PROFILE, code, owner, station, rank: 1 });
const troop = (code, owner, station, army = null) => ({ ...NEW_TROOP, ...unit(code, owner, station), army });
const person = (code, owner, station, glory, leads = null) => ({
  ...NEW_PERSONALITY,
  ...unit(code, owner, station),
  name: code,
  ini: 4,
  glory,
  leads,
});
const player = (id, clan, letters, initiative, daimyo) => ({
  ...NEW_PLAYER,
  id,
  family: id,
  clan,
  rank: "great",
  letters,
  initiative,
  koku: 10,
  lastNumber: 6,
  daimyo,
});
const parties = { from: "leon", to: "grulla" };

/** A row in every list. On the map 1 - 2 - 3 ~ 4, the Lion holds 1 and from 2 besieges the Crane in 3. */
export const SOUND = {
  ...EMPTY_LISTS,
  name: "Prueba",
  id: "R1",
  seed: "seed",
  turn: 3,
  deadline: "2027-01-08 23:59",
  timeZone: "Europe/Madrid",
  masterEmail: "master@example.org",
  notice: "",
  settings: DEFAULT_SETTINGS,
  newClanPoints: 300,
  players: [
    player("leon", "León", "la", 1, "la1"),
    player("grulla", "Grulla", "gd", 2, "gd1"),
    { ...player("matsu", "leon", "lm", 3, null), eliminated: true },
  ],
  stations: [1, 2, 3, 4].map((id) => ({
    id,
    name: "",
    terrain: "",
    x: id,
    y: 0,
    defence: 0,
    territory: null,
  })),
  roads: [
    { from: 1, to: 2, medium: "land" },
    { from: 2, to: 3, medium: "land" },
    { from: 3, to: 4, medium: "sea" },
  ],
  settlements: [settle(1, "leon", "capital", "rich"), settle(3, "grulla", "village", "poor")],
  personalities: [
    person("la1", "leon", 1, 8, "la3"),
    person("la2", "leon", 1, 2),
    person("gd1", "grulla", 3, 8),
  ],
  troops: [
    troop("la3", "leon", 1, "La6"),
    troop("la4", "leon", 1, "La6"),
    troop("la5", "leon", 2),
    troop("gd2", "grulla", 3),
  ],
  armies: [{ code: "La6", owner: "leon", rank: 1, general: "la1" }],
  blocks: [{ force: "la5", besieging: 3, pass: ["grulla"] }],
  catalogue: [{ ...PROFILE, name: "Lanceros", onlyFor: "", cost: 5, turns: 2 }],
  trainings: [{ station: 1, owner: "leon", design: "Lanceros", turnsLeft: 1 }],
  deck: [
    {
      name: "Escudo",
      kind: "defence",
      effect: "defence",
      amount: 1,
      range: "personal",
      lasting: true,
      minDiplo: 0,
      unique: false,
      value: 3,
      text: "",
    },
  ],
  cards: [
    ["la3", null],
    [null, 1],
    [null, 1],
  ].map(([unit, settlement]) => ({ name: "Escudo", owner: "leon", unit, settlement })),
  hazards: [{ kind: "falcon", station: 2, owner: "grulla", until: null }],
  pacts: [{ ...parties, kind: "alliance", turn: 1 }],
  titles: [{ office: "champion", player: "leon", until: null, seat: null }],
  proposals: [{ ...parties, number: 1, kind: "sale", office: null, subject: "Escudo", koku: 4 }],
  carriedLetters: [{ ...parties, carrier: "la2", text: "Paz", gift: "" }],
  missionList: [
    {
      name: "Vencer",
      minor: false,
      goal: "victories",
      amount: 1,
      turns: 0,
      glory: 1,
      xp: 0,
      points: 1,
      penalty: 0,
      text: "",
    },
  ],
  missions: [{ name: "Vencer", owner: "leon", state: "offered", until: null, progress: 0 }],
  sightings: [
    {
      viewer: "leon",
      code: "gd9",
      owner: "grulla",
      turn: 2,
      route: [3],
      kind: null,
      type: null,
      within: null,
      dead: true,
    },
  ],
  ownersSeen: [{ viewer: "leon", station: 3, owner: "grulla", turn: 2 }],
};
