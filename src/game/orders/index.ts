import { checkpoint, lift, siege } from "./blocks";
import { enterCastle, leaveCastle } from "./castle";
import { attack, defend } from "./declare";
import { join, leave } from "./grouping";
import { move } from "./move";
import type { UnitOrder } from "./order";
import { resupply } from "./resupply";
import { embark, land } from "./ship";
import type { UnitVerb } from "./verbs";

export const UNIT_ORDERS: Partial<Record<UnitVerb, UnitOrder>> = {
  move,
  join,
  leave,
  embark,
  land,
  enterCastle,
  leaveCastle,
  resupply,
  attack,
  defend,
  siege,
  checkpoint,
  lift,
};
