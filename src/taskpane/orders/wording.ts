/** Orders as a person would say them: with names for numbers and codes, in the reader's language. */
import type { ActionSlot } from "../../game/orders/order";
import { ANYONE, REST, UNIT_VERBS } from "../../game/orders/verbs";
import { endOf, routeIn } from "../../game/roads";
import type { UnitOrders } from "../../game/state/orders";
import { cellsOf } from "../../game/turn/actions";
import type { Texts } from "../../i18n/languages";
import { readWord } from "../../rules/words";
import { type Atlas, familyName, placeName, unitCalled } from "../map/atlas";
import { titleOf } from "../map/UnitPage";
import { dotted } from "../ui/dotted";

export const SLOTS = [1, 2] as const satisfies ActionSlot[];

export function cellInWords(atlas: Atlas, { ordersTab }: Texts, typed: string): string {
  const route = routeIn(typed);
  if (route)
    return dotted(
      placeName(atlas, endOf(route)),
      route.length > 2 && ordersTab.via(route.slice(1, -1).join(",\u00a0")),
    );
  if (readWord(ANYONE, typed)) return ordersTab.anyone;
  const unit = unitCalled(atlas, typed);
  if (!unit) return familyName(atlas, typed);
  return unit.seen === undefined
    ? titleOf(unit)
    : dotted(unit.code, familyName(atlas, unit.owner), placeName(atlas, unit.station));
}

/** Blank for a unit that rests. */
export function actionInWords(atlas: Atlas, texts: Texts, row: UnitOrders, slot: ActionSlot): string {
  const { action, target, detail } = cellsOf(row, slot);
  const verb = readWord(UNIT_VERBS, action);
  const said = verb ? texts.ordersTab.verbs[verb][0] : readWord(REST, action) ? "" : action;
  return dotted(said, ...[target, detail].map((cell) => cellInWords(atlas, texts, cell)));
}
