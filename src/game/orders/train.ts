import { TRAINING } from "../../rules/settlements";
import type { SettlementPiece } from "../board/pieces";
import { illegal } from "../problems";
import type { SettlementOrders } from "../state/orders";
import { tell } from "../turn/turn";
import { bill, type Deed, type Scene } from "./order";
import { named, notUnderstood, splitList, word } from "./reading";
import { SETTLEMENT_VERBS } from "./verbs";

/** R28 */
export function train(
  scene: Scene,
  { station, type }: SettlementPiece,
  { action, target }: SettlementOrders,
): Deed {
  const { turn, board, knows, player } = scene;
  word(SETTLEMENT_VERBS, "action", "action", action);
  const designs = splitList(target).map((name) => named(knows.view.catalogue, "target", "design", name));
  if (designs.length === 0) throw notUnderstood("target", "design", "");
  const busy = knows.view.trainings.filter((training) => training.station === station).length;
  const free = Math.max(0, (TRAINING[type] ?? 0) - busy);
  if (designs.length > free) throw illegal("target", { code: "trainingFull", asked: designs.length, free });
  const pay = bill(
    scene,
    "target",
    designs.reduce((sum, { cost }) => sum + cost, 0),
  );
  return () => {
    pay();
    for (const { name: design, cost, turns } of designs) {
      board.trainings.push({ station, owner: player.id, design, turnsLeft: turns });
      tell(turn, [player.id], "accounts", { code: "trainingBegun", station, design, cost, turns });
    }
  };
}
