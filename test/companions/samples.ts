/** A game of each kind as its players would write it down, and the means to write others briefly. */
import { newBattleLog } from "../../src/companions/mass-combat/log";
import { DESIGNS } from "../../src/sheets/companions";
import { blankContent } from "../../src/sheets/companions/design";

export const entry = (character, turn, engagement, die = null, rest = {}) => ({
  ...{ character, turn, engagement, die, modifier: null, extraGlory: null },
  ...rest,
});
export const deed = (character, turn, opportunity, outcome = "success", rest = {}) => ({
  ...{ character, turn, opportunity, outcome, foeRank: null, until: null },
  ...rest,
});
export const round = (turn, rollA = null, rollB = null) => ({
  turn,
  rollA,
  rollB,
  modifierA: null,
  modifierB: null,
});

export const battleLog = ({ battle = {}, ...lists }) => ({
  battle: { ...newBattleLog("semilla").battle, menA: 1000, menB: 1200, ...battle },
  characters: [
    { name: "Toturi", side: "A", water: 3, skill: 2 },
    { name: "Hoturi", side: "B", water: 2, skill: 0 },
  ],
  rounds: [1, 2, 3, 4].map((turn) => round(turn, 20, 20)),
  entries: [],
  deeds: [],
  ...lists,
});

export const samurai = (name, clan, rest = {}) => ({
  name,
  clan,
  hero: false,
  joined: null,
  cost: null,
  ...rest,
});
export const battle = (number, winner, loser, rest = {}) => ({
  ...{ number, winner, loser, scenario: "clash", points: null, ending: null },
  ...{ winnerQuests: null, loserQuests: null, winnerDishonour: false, loserDishonour: false },
  ...rest,
});
export const fights = (samurai, battle, wound = null) => ({ samurai, battle, wound });
export const succession = (successor, after, fallen, granted = null) => ({
  successor,
  after,
  fallen,
  granted,
});

export const ledger = ({ recruits = [], ...lists }) => ({
  ...blankContent(DESIGNS["test-of-honour"]("es")),
  clans: [
    { name: "Takeda", player: "" },
    { name: "Oda", player: "" },
  ],
  samurai: [
    samurai("Shingen", "Takeda", { hero: true }),
    ...["Kansuke", "Masakage", "Nobufusa"].map((name) => samurai(name, "Takeda")),
    samurai("Nobunaga", "Oda", { hero: true }),
    samurai("Katsuie", "Oda"),
    ...recruits,
  ],
  ...lists,
});

const blank = blankContent(DESIGNS.impetus("es"));
export const unit = (name, vbu, impetus, discipline, cost, rest = {}) => ({
  ...{ name, vbu, impetus, discipline, cost, vd: 2, upgraded: false, mounts: false, withGeneral: false },
  ...rest,
});
export const referee = ({ units = [], ...forms }) => ({
  ...Object.fromEntries(Object.entries(blank).map(([list, row]) => [list, { ...row, ...forms[list] }])),
  units,
});

export const SAMPLES = {
  "mass-combat": battleLog({
    battle: { oneStep: true, diceB: 6, keptB: 3 },
    rounds: [round(1, 24, 20), round(2, 22, 20), round(3, 18, 25), round(4, 30)],
    entries: [
      entry("Toturi", 1, "engaged", 7),
      entry("Hoturi", 1, "reserves", 10, { modifier: 10 }),
      entry("Hoturi", 1, "disengaged", 4),
      entry("Toturi", 2, "frontLine", 7),
      entry("Hoturi", 2, "engaged", 10),
      entry("Toturi", 3, "frontLine", 9),
      entry("Hoturi", 3, "engaged", 2, { extraGlory: 1 }),
      entry("Toturi", 4, "engaged"),
    ],
    deeds: [
      deed("Toturi", 1, "breakLines"),
      deed("Hoturi", 1, "joinBattle"),
      deed("Toturi", 2, "enemyBanner", "success", { until: 3 }),
      deed("Hoturi", 2, "holdGround"),
    ],
  }),
  "test-of-honour": ledger({
    recruits: [samurai("Hideyoshi", "Oda", { joined: 1, cost: 5 }), samurai("Mitsuhide", "Oda")],
    battles: [
      battle(1, "Takeda", "Oda", { winnerQuests: 1, loserDishonour: true }),
      battle(2, "Oda", "Takeda", { scenario: "dawn", points: 24, ending: "flight" }),
    ],
    appearances: [
      ...[fights("Shingen", 1), fights("Kansuke", 1, "death"), fights("Nobunaga", 1, "light")],
      ...[
        fights("Shingen", 2, "light"),
        fights("Masakage", 2, "grave"),
        fights("Katsuie", 2),
        fights("Hideyoshi", 2),
      ],
    ],
    successions: [succession("Katsuie", 1, "Nobunaga", 2)],
    query: { die: 3, special: true, scenario: "dawn", turn: 3, change: 2 },
  }),
  impetus: referee({
    charge: {
      attacker: "heavyCavalry",
      defender: "shooters",
      support: "pikes",
      role: "charged",
      target: "skirmishers",
      troop: "artillery",
    },
    cohesion: {
      troop: "heavyFoot",
      vbu: 5,
      hits: 2,
      cause: "shooting",
      distance: "short",
      die: 6,
      score: 11,
      peril: "footMelee",
    },
    shooting: { phases: 2, moves: 0, adjacent: true },
    movement: {
      frontal: true,
      again: true,
      mover: "heavyFoot",
      crossed: "shooters",
      distance: 8,
      visibility: 5,
    },
    units: [
      unit("Piqueros suizos", 5, 3, "A", 28, { upgraded: true, withGeneral: true }),
      unit("Arcabuceros", 3, 0, "B", 15, { mounts: true }),
    ],
  }),
};
