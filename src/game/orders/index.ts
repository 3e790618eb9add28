import { checkpoint, lift, siege } from "./blocks";
import { enterCastle, leaveCastle } from "./castle";
import { attack, defend } from "./declare";
import { ally, give, sell } from "./diplomacy";
import { duel } from "./duel";
import { free } from "./free";
import { join, leave } from "./grouping";
import { move } from "./move";
import type { UnitOrder } from "./order";
import { cast, play } from "./play-card";
import { resupply } from "./resupply";
import { embark, land } from "./ship";
import type { UnitVerb } from "./verbs";

export const UNIT_ORDERS: Record<UnitVerb, UnitOrder> = {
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
  duel,
  play,
  cast,
  ally,
  give,
  sell,
  free,
};
