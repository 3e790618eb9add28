import type { Bilingual } from "../words";

/** The kinds of troop that the amendments tell apart. */
export const TROOPS = {
  heavyFoot: ["infantería pesada", "infanterie lourde", "FP"],
  pikes: ["piqueros", "piquiers", "picas", "FP piquiers"],
  longSpears: ["lanzas largas", "longues lances"],
  lightFoot: ["infantería ligera", "fantassins légers", "FL"],
  impetuousLightFoot: ["infantería ligera impetuosa", "fantassins légers impétueux", "FL impétueux"],
  shooters: ["tiradores", "tireurs", "T"],
  skirmishers: ["hostigadores", "tirailleurs", "S"],
  heavyCavalry: ["caballería pesada", "cavalerie lourde", "CP"],
  mediumCavalry: ["caballería media", "cavalerie moyenne", "CM"],
  lightCavalry: ["caballería ligera", "cavalerie légère", "CL"],
  warChariots: ["carros de guerra", "chars de guerre"],
  scythedChariots: ["carros falcados", "chars à faux"],
  elephants: ["elefantes", "éléphants"],
  wagons: ["wagenburg", "wagenburg", "wagenburgs"],
  artillery: ["artillería", "artillerie"],
} as const satisfies Bilingual<string>;
export type Troop = keyof typeof TROOPS;

export const oneOf =
  (...troops: Troop[]) =>
  (troop: Troop): boolean =>
    troops.includes(troop);

export const isHeavyFoot = oneOf("heavyFoot", "pikes", "longSpears");

/** Shooters, and light foot that is not impetuous. */
export const isLoose = oneOf("lightFoot", "shooters");

export const isInfantry = (troop: Troop): boolean =>
  isHeavyFoot(troop) || isLoose(troop) || troop === "impetuousLightFoot" || troop === "skirmishers";

export const isMounted = (troop: Troop): boolean =>
  !isInfantry(troop) && troop !== "wagons" && troop !== "artillery";
