import type { Bilingual } from "../words";

export const SCENARIO_NAMES = {
  clash: ["Enfrentamiento", "Affrontement"],
  capture: ["Captura", "Capture"],
  search: ["Búsqueda", "Recherche"],
  recovery: ["Recuperación", "Récupération"],
  breakthrough: ["Ruptura", "Percée"],
  rescue: ["Rescate", "Sauvetage"],
  duel: ["Duelo", "Duel", "Duel de samouraïs"],
  bridge: ["Toma del puente", "Prise du pont"],
  dawn: ["Ataque al alba", "Attaque à l'aube"],
  dusk: ["Combate al ocaso", "Combat au crépuscule"],
} as const satisfies Bilingual<string>;
export type Scenario = keyof typeof SCENARIO_NAMES;

/** By the face of a d6. The text leaves the special 5 and 6 blank. */
export const USUAL_SCENARIOS = ["clash", "capture", "search", "recovery", "breakthrough", "rescue"] as const;
export const SPECIAL_SCENARIOS = ["duel", "bridge", "dawn", "dusk"] as const;

interface Terms {
  /** Recruitment points. Without a most, the players agree on any number. */
  readonly points: readonly [least: number, most?: number];
  readonly markers: number;
  readonly withoutHero?: true;
}

export const SCENARIOS: Readonly<Record<Scenario, Terms>> = {
  clash: { points: [10], markers: 0 },
  capture: { points: [15, 15], markers: 3 },
  search: { points: [15, 15], markers: 5 },
  recovery: { points: [21, 21], markers: 3 },
  breakthrough: { points: [21, 21], markers: 1 },
  rescue: { points: [24, 24], markers: 3 },
  duel: { points: [8, 14], markers: 0, withoutHero: true },
  bridge: { points: [21, 21], markers: 1, withoutHero: true },
  dawn: { points: [15, 24], markers: 0 },
  dusk: { points: [15, 24], markers: 0 },
};

/** Extra dice for the Wits test that brings a warrior onto the table. */
export const reinforcementDice = (turn: number): number => turn - 1;

export const LIGHTS = {
  day: ["día", "jour", "plein jour"],
  halfLight: ["penumbra", "pénombre", "alba", "ocaso", "aube", "crépuscule"],
  night: ["noche", "nuit", "nuit noire"],
  over: ["terminada", "terminée"],
} as const satisfies Bilingual<string>;
export type Light = keyof typeof LIGHTS;

/** The die is first rolled at the end of this turn. */
export const EARLIEST_CHANGE = 2;

const SKIES: Partial<Record<Scenario, readonly Light[]>> = {
  dawn: ["night", "halfLight", "day"],
  dusk: ["day", "halfLight", "night"],
};

/** `change` is the turn at whose end the die moved the sun, if it has. Two turns are then left. */
export function lightOf(scenario: Scenario, turn: number, change: number | null): Light {
  const sky = SKIES[scenario];
  return sky ? (sky[Math.max(0, turn - (change ?? turn))] ?? "over") : "day";
}

export const WEAPONS = {
  bow: ["arco", "arc", "arcos", "arcs"],
  arquebus: ["arcabuz", "arquebuse", "arcabuces", "arquebuses"],
  thrown: ["arrojadiza", "arme de jet", "arrojadizo", "arrojadizas", "armes de jet"],
} as const satisfies Bilingual<string>;
export type Weapon = keyof typeof WEAPONS;

type Reach = readonly [inches: number, woundBonusWithin?: number];

/** By day the core book's ranges hold. */
export const RANGES: Readonly<Partial<Record<Light, Record<Weapon, Reach>>>> = {
  night: { bow: [12, 6], arquebus: [10], thrown: [3] },
  halfLight: { bow: [18, 9], arquebus: [15], thrown: [6] },
};
