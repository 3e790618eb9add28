import { isLegalPair } from "../../rules/action-pairs";
import { readWord, spellings } from "../../rules/words";
import { isAlive, isCaptive } from "../board/board";
import { type Piece, unitOf } from "../board/pieces";
import { groupBy } from "../grouping";
import { UNIT_ORDERS } from "../orders";
import type { ActionSlot, Command, Deed, UnitOrder, Wording } from "../orders/order";
import { isBlank, notUnderstood } from "../orders/reading";
import { REST, UNIT_VERBS, type UnitVerb } from "../orders/verbs";
import { illegal } from "../problems";
import type { UnitOrders } from "../state/orders";
import type { UnitRow } from "./roster";
import { attempt, type Entry, isRejected, quote } from "./sheet";
import type { Turn } from "./turn";

export interface Action extends Entry, Wording {
  readonly slot: ActionSlot;
  readonly subject: Piece;
  readonly verb: UnitVerb;
  readonly order: UnitOrder;
}

/** The verb of each unit's first action, once that has been found legal. */
type FirstActions = Map<Piece, UnitVerb>;

export const cellsOf = (row: UnitOrders, slot: ActionSlot) =>
  slot === 1
    ? { action: row.action1, target: row.target1, detail: row.detail1 }
    : { action: row.action2, target: row.target2, detail: row.detail2 };

function actionIn(turn: Turn, { sheet, list, index, row, subject, unit }: UnitRow, slot: ActionSlot) {
  const cells = cellsOf(row, slot);
  const [rests, target, detail] = [readWord(REST, cells.action), cells.target.trim(), cells.detail.trim()];
  if (rests && isBlank(target) && isBlank(detail)) return undefined;
  const [part, typed] = [`action${slot}`, quote(cells.action, target, detail)];
  const verb = readWord(UNIT_VERBS, cells.action);
  if (verb)
    return {
      sheet,
      list,
      index,
      unit,
      part,
      typed,
      slot,
      subject,
      verb,
      order: UNIT_ORDERS[verb],
      target,
      detail,
    };
  attempt(turn, { sheet, list, index, unit, part, typed, slot }, () => {
    throw notUnderstood("action", "action", rests ? "" : cells.action, spellings(UNIT_VERBS));
  });
  return undefined;
}

export function actionsOf(turn: Turn, rows: readonly UnitRow[]): Action[] {
  const actions: (Action | undefined)[] = [];
  for (const row of rows) actions.push(actionIn(turn, row, 1), actionIn(turn, row, 2));
  return actions.filter((action) => action !== undefined);
}

/** R32: a new army has its founder's second action, and a survivor its army's orders unless it has its own. */
function actorOf({ subject, slot, order }: Action, isBusy: (unit: Piece) => boolean): Piece | undefined {
  if (subject.kind === "army" && subject.survivor) {
    const heir = unitOf(subject);
    return heir === subject.survivor && !isBusy(heir) ? heir : undefined;
  }
  const founded = subject.kind === "troop" && subject.army?.founder === subject ? subject.army : null;
  return founded && slot === 2 && !order.fromWithin ? founded : subject;
}

function judge(action: Action, command: Command, firstActions: FirstActions): Deed {
  const { subject, slot, verb, order } = action;
  const { unit } = command;
  const first = slot === 2 ? firstActions.get(subject) : undefined;
  if (first && !isLegalPair(UNIT_ORDERS[first].class, order.class)) {
    throw illegal("action", { code: "illegalPair", first, second: verb });
  }
  if (isCaptive(unit)) throw illegal("action", { code: "captive", unit: unit.code });
  const force = unitOf(unit);
  if (force.conduct.drew) throw illegal("action", { code: "afterDraw" });
  if (force !== unit && !order.fromWithin) {
    const founder = force.kind === "army" ? force.founder : null;
    if (founder === unit) throw illegal("action", { code: "newArmyActsSecond", unit: unit.code });
    throw illegal("action", { code: "insideForce", unit: unit.code, force: (founder ?? force).code });
  }
  const deed = order.judge(command);
  for (const field of ["target", "detail"] as const) {
    const typed = command[field];
    if (!order.reads.includes(field) && !isBlank(typed)) command.warn(field, { code: "cellIgnored", typed });
  }
  return deed;
}

/** Returns a function that plays those of the actions that it is asked for, in the order given. */
export function actionPlayer(
  turn: Turn,
  actions: readonly Action[],
): (which: (action: Action) => boolean) => void {
  const firstActions: FirstActions = new Map();
  const own = groupBy(actions, ({ subject }) => subject);
  const isBusy = (unit: Piece) => own.get(unit)?.some((action) => !isRejected(action)) ?? false;

  function play(action: Action): void {
    const { subject, slot, verb, target, detail } = action;
    const done = attempt(turn, action, ({ board, player, knows, warn }) => {
      const unit = actorOf(action, isBusy);
      if (!unit || !isAlive(board, unit)) throw illegal("action", { code: "unitGone", unit: subject.code });
      return judge(action, { turn, board, player, knows, warn, unit, target, detail, slot }, firstActions);
    });
    if (done && slot === 1) firstActions.set(subject, verb);
  }

  return (which) => actions.filter(which).forEach(play);
}
