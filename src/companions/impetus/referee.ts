/** The questions put to the referee at the table. `null` is what has not been given. */
import { checkRows, type CompanionFinding } from "../findings";
import { oddValue, PIKE_PROFILES, pikeUpgrade, type Discipline } from "./army-lists";
import type { Defence, Ground, PilumRole } from "./charge";
import type { Cause, Distance } from "./cohesion";
import { FORTIFICATION_DEPTH } from "./shooting";
import type { Troop } from "./troops";

type Given<Field extends string, T> = Readonly<Record<Field, T | null>>;
type Flags<Field extends string> = Readonly<Record<Field, boolean>>;

export type ChargeQuery = Given<
  "attacker" | "defender" | "support" | "otherSupport" | "target" | "troop",
  Troop
> &
  Given<"ground", Ground> &
  Given<"defence", Defence> &
  Given<"role", PilumRole> &
  Flags<"shieldWall" | "worn" | "fromStandstill" | "disordered" | "flank" | "others" | "flanked" | "lost">;

export type CohesionQuery = Given<"vbu" | "hits" | "modifier" | "die" | "score", number> &
  Given<"troop", Troop> &
  Given<"cause" | "peril", Cause> &
  Given<"distance", Distance> &
  Flags<"disordered" | "withGeneral" | "doubleSix" | "isChief" | "hasChanged">;

export type ShootingQuery = Given<"phases" | "moves" | "depth", number> &
  Flags<"hasShot" | "hasFought" | "returnsFire" | "atBaggage"> &
  Flags<"formed" | "worn" | "disordered" | "adjacent" | "shooterBehind">;

export type MovementQuery = Given<"mover" | "crossed", Troop> &
  Given<"distance" | "visibility", number> &
  Flags<"frontal" | "blocked" | "again" | "coreBookAllows" | "inContact" | "defended" | "pursuing"> &
  Flags<"zoneEntered" | "couldBeCharged" | "drawnIn" | "sameCommand">;

/** A unit of an army list. */
export type Unit = { readonly name: string } & Given<"vbu" | "impetus" | "vd" | "cost", number> &
  Given<"discipline", Discipline> &
  Flags<"upgraded" | "mounts" | "withGeneral">;

export interface Referee {
  readonly charge: ChargeQuery;
  readonly cohesion: CohesionQuery;
  readonly shooting: ShootingQuery;
  readonly movement: MovementQuery;
  readonly units: readonly Unit[];
}

export const checkReferee = ({ shooting, units }: Referee): CompanionFinding[] => [
  ...checkRows("shooting", [shooting], function* ({ depth }, flag) {
    if ((depth ?? 0) > FORTIFICATION_DEPTH)
      yield flag("depth", { code: "tooDeep", most: FORTIFICATION_DEPTH }, "warning");
  }),
  ...checkRows("units", units, function* ({ upgraded, vbu, impetus, discipline }, flag) {
    if (!upgraded || vbu === null || impetus === null || discipline === null) return;
    const profile = { vbu, impetus, discipline };
    if (!pikeUpgrade(profile)) yield flag(oddValue(profile), { code: "noUpgrade", profiles: PIKE_PROFILES });
  }),
];
