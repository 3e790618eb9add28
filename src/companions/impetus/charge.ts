import type { Bilingual } from "../words";
import { isInfantry, isLoose, isMounted, oneOf, type Troop } from "./troops";

export const GROUNDS = {
  open: ["llano", "dégagé", "llana"],
  broken: ["irregular", "inégal"],
  difficult: ["difícil", "difficile"],
  builtUp: ["zona habitada", "zone habitée"],
} as const satisfies Bilingual<string>;
export type Ground = keyof typeof GROUNDS;

export const DEFENCES = {
  none: ["ninguna", "aucune", "ninguno", "aucun"],
  fortification: ["fortificación", "fortification", "fortifications"],
  stakes: ["estacas", "pieux"],
  pavises: ["paveses", "pavois", "pavais"],
} as const satisfies Bilingual<string>;
export type Defence = keyof typeof DEFENCES;

export interface Charge {
  readonly attacker: Troop;
  /** The main unit and its supports, which cancel the bonus just as it does. */
  readonly defenders: readonly Troop[];
  readonly ground: Ground;
  readonly defence: Defence;
  /** Met from the front. */
  readonly shieldWall: boolean;
  /** No longer fresh. */
  readonly worn: boolean;
  readonly fromStandstill: boolean;
}

/** The eleven cases in the order of the text, and then the shield wall. */
const CANCELLATIONS: readonly ((charge: Charge) => boolean)[] = [
  ({ attacker, worn }) => worn && attacker !== "scythedChariots",
  ({ attacker, defenders }) => isInfantry(attacker) && defenders.some(isMounted),
  ({ attacker, defenders }) =>
    isMounted(attacker) && defenders.some(oneOf("pikes", "longSpears", "wagons", "elephants")),
  ({ attacker, defenders }) => attacker === "elephants" && defenders.some(oneOf("skirmishers", "lightFoot")),
  ({ attacker, fromStandstill }) => attacker === "warChariots" && fromStandstill,
  ({ attacker, defenders }) => attacker === "scythedChariots" && defenders.includes("lightFoot"),
  ({ attacker, ground }) =>
    isInfantry(attacker) && attacker !== "impetuousLightFoot" && ground === "difficult",
  ({ attacker, ground }) => isMounted(attacker) && (ground === "broken" || ground === "difficult"),
  ({ attacker, defence }) => isInfantry(attacker) && defence === "fortification",
  ({ attacker, defence }) => isMounted(attacker) && (defence === "stakes" || defence === "pavises"),
  ({ ground }) => ground === "builtUp",
  ({ shieldWall }) => shieldWall,
];

/** The number of the first case that cancels the impetus bonus, or 0 if it applies. */
export const cancellingCase = (charge: Charge): number =>
  CANCELLATIONS.findIndex((cancels) => cancels(charge)) + 1;

/** "Chargée" is left out: without its accent, "chargé" would pass for "charge". */
export const PILUM_ROLES = {
  charged: ["recibe la carga", "reçoit la charge", "cargada", "cargado"],
  supporting: ["apoya", "en support", "apoyo", "support"],
  charging: ["carga", "charge"],
  countercharging: ["contracarga", "contre-charge"],
  inMelee: ["ya en melé", "déjà en mêlée"],
} as const satisfies Bilingual<string>;
export type PilumRole = keyof typeof PILUM_ROLES;

export const PILUM_DICE: Readonly<Record<PilumRole, number>> = {
  charged: 3,
  supporting: 1,
  charging: 1,
  countercharging: 1,
  inMelee: 0,
};

/** For light cavalry with I = 0, charging or pursuing. `drawsInOthers` are enemies that it may not charge. */
export const lightCavalryMayCharge = (
  target: Troop,
  disordered: boolean,
  flankOrRear: boolean,
  drawsInOthers: boolean,
): boolean => (target === "skirmishers" || disordered || flankOrRear) && !drawsInOthers;

export const destroyedFromFlank = (flankOrRear: boolean, lostMelee: boolean): boolean =>
  flankOrRear && lostMelee;

/** Whether a unit destroyed in melee disorders and harms those within 5U behind it, as the core book has it. */
export const fallHarmsThoseBehind = (troop: Troop): boolean => !isLoose(troop);

export const mayStormBaggage = (troop: Troop): boolean => troop !== "artillery";
