import { barToLeading, type TroopType } from "../../rules/units";
import type { Lot } from "../lots";
import type { StationId } from "../state/land";
import type { House } from "../state/players";
import {
  NEW_TROOP,
  type Army,
  type Code,
  type Personality,
  type Troop,
  type TroopDesign,
} from "../state/units";
import { dealCodes } from "./codes";
import type { Retainer } from "./household";

export interface Levy {
  readonly house: House;
  readonly retainers: readonly Retainer[];
  /** What the family may train. */
  readonly designs: readonly TroopDesign[];
  readonly troops: number;
  /** Its settlements, the seat first. */
  readonly homes: readonly StationId[];
}

export interface Muster {
  readonly personalities: readonly Personality[];
  readonly troops: readonly Troop[];
  readonly armies: readonly Army[];
}

/** Of a family's troops, the share in each of its armies. The rest are garrisons. */
const ARMY_SHARES = [1 / 3, 1 / 4];

const MIX: readonly TroopType[] = ["bushi", "bushi", "special", "shugenja", "bushi", "bushi"];

const cycled = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;

/** The designs of a type in the order in which they are raised: the clan's own by turns with the common ones. */
function rota(designs: readonly TroopDesign[], type: TroopType): readonly TroopDesign[] {
  const ofType = designs.filter((design) => design.type === type);
  const own = ofType.filter(({ onlyFor }) => onlyFor !== "");
  const mixed = ofType.filter(({ onlyFor }) => onlyFor === "").flatMap((common) => [...own, common]);
  return [mixed, own].find(({ length }) => length > 0) ?? designs;
}

function roster(designs: readonly TroopDesign[], length: number): TroopDesign[] {
  if (designs.length === 0) return [];
  const rotas = new Map(MIX.map((type) => [type, rota(designs, type)]));
  const raised = { bushi: 0, shugenja: 0, special: 0 };
  return Array.from({ length }, (_, index) => {
    const type = cycled(MIX, index);
    return cycled(rotas.get(type) ?? designs, raised[type]++);
  });
}

/** A family's starting units, coded and placed in its settlements. */
export function muster({ house, retainers, designs, troops: wanted, homes }: Levy, lot: Lot): Muster {
  const raised = roster(designs, wanted);
  const sizes = ARMY_SHARES.map((share) => Math.floor(raised.length * share)).filter((size) => size > 1);
  const counts = { personalities: retainers.length, troops: raised.length, armies: sizes.length };
  const codes = dealCodes(house.letters, counts, lot);
  const enlisted = sizes.flatMap((size, army) => Array<number>(size).fill(army));

  const troops = raised.map((design, index): Troop => {
    const { type, mounted, at, def, mov, magicAt, magicDef, diplo, honour, upkeep } = design;
    const army = enlisted[index];
    return {
      code: codes.troops[index] as Code,
      ...NEW_TROOP,
      ...{ type, mounted, at, def, mov, magicAt, magicDef, diplo, honour, upkeep },
      owner: house.id,
      rank: counts.personalities + counts.armies + index + 1,
      station: cycled(homes, army ?? index - enlisted.length),
      army: army === undefined ? null : (codes.armies[army] as Code),
    };
  });

  const led = new Set<Troop>();
  const generals = new Map<Code | null, Code>();
  const personalities = retainers.map(({ person, army }, index): Personality => {
    const code = codes.personalities[index] as Code;
    const troop = troops.find(
      (troop, place) => enlisted[place] === army && !led.has(troop) && !barToLeading(person, troop),
    );
    if (!troop) return { code, ...person, rank: index + 1, station: cycled(homes, index) };
    led.add(troop);
    if (!generals.has(troop.army)) generals.set(troop.army, code);
    return { code, ...person, rank: index + 1, station: troop.station, leads: troop.code };
  });

  const armies = codes.armies.map((code, index) => ({
    code,
    owner: house.id,
    rank: counts.personalities + index + 1,
    general: generals.get(code) ?? null,
  }));
  return { personalities, troops, armies };
}
