import type { Bilingual } from "../words";

export const DISCIPLINES = {
  A: ["A", "A"],
  B: ["B", "B"],
  C: ["C", "C"],
} as const satisfies Bilingual<string>;
export type Discipline = keyof typeof DISCIPLINES;

export interface Profile {
  readonly vbu: number;
  readonly impetus: number;
  readonly discipline: Discipline;
}

export interface PikeUpgrade extends Profile {
  readonly newVbu: number;
  readonly cost: number;
}

/** For the front rank of large pike units in the Italian Wars. */
export const PIKE_UPGRADES: readonly PikeUpgrade[] = [
  { vbu: 5, impetus: 3, discipline: "A", newVbu: 6, cost: 34 },
  { vbu: 5, impetus: 3, discipline: "B", newVbu: 6, cost: 29 },
  { vbu: 5, impetus: 4, discipline: "C", newVbu: 6, cost: 25 },
  { vbu: 4, impetus: 2, discipline: "B", newVbu: 5, cost: 22 },
  { vbu: 4, impetus: 2, discipline: "C", newVbu: 5, cost: 17 },
  { vbu: 3, impetus: 1, discipline: "C", newVbu: 4, cost: 12 },
];

export const pikeUpgrade = ({ vbu, impetus, discipline }: Profile): PikeUpgrade | undefined =>
  PIKE_UPGRADES.find((it) => it.vbu === vbu && it.impetus === impetus && it.discipline === discipline);

/** The first of the three values that rules every upgrade out. */
export function oddValue({ vbu, impetus }: Profile): keyof Profile {
  const alike = PIKE_UPGRADES.filter((it) => it.vbu === vbu);
  if (alike.length === 0) return "vbu";
  return alike.some((it) => it.impetus === impetus) ? "discipline" : "impetus";
}

export const PIKE_PROFILES = PIKE_UPGRADES.map((it) => `${it.vbu}/${it.impetus}/${it.discipline}`);

/** `move` is in U, for each phase of the unit's first activation. */
export const MOUNTS = { cost: 1, move: 10 };

const GENERALS_VD = 3;

export const demoralisationValue = (listed: number, withGeneral: boolean): number =>
  withGeneral ? GENERALS_VD : listed;
