import { readWord } from "../../rules/words";
import { familyAt, putBlock } from "../board/board";
import { stationOf } from "../board/pieces";
import { illegal } from "../problems";
import type { StationId } from "../state/land";
import { liftBlock } from "../turn/blocks";
import { report } from "../turn/turn";
import { type Command, type Deed, forceIn, type UnitOrder, type Wording } from "./order";
import { players, station } from "./reading";
import { ANYONE, NOBODY_WORDS } from "./verbs";

function passList(command: Command, field: keyof Wording): string[] {
  const typed = command[field];
  if (readWord(NOBODY_WORDS, typed)) return [];
  const ids = readWord(ANYONE, typed) ? [...command.board.houses.keys()] : players(command, field, typed);
  return ids.filter((id) => id !== command.player.id);
}

/** R22. A force that already blocks its station keeps those it holds, unless it now lets them pass. */
function setBlock(command: Command, besieging: StationId | null, field: keyof Wording): Deed {
  const { turn, board } = command;
  const force = forceIn(command);
  const pass = passList(command, field);
  return () => {
    const block = Object.assign(force.block ?? { force: force.code, lifted: false }, { besieging, pass });
    putBlock(board, force, block);
    for (const held of pass.flatMap((player) => familyAt(board, stationOf(force), player))) {
      held.heldBy = held.heldBy.filter((other) => other !== block);
    }
    report(turn, force, { code: "blockSet", unit: force.code, station: stationOf(force), besieging, pass });
  };
}

export const checkpoint: UnitOrder = {
  class: { group: "attack" },
  reads: ["target"],
  judge: (command) => setBlock(command, null, "target"),
  candidates: () => [{}],
};

/** R23. A fleet on a sea route lays a naval siege in the same way. */
export const siege: UnitOrder = {
  class: { group: "attack" },
  reads: ["target", "detail"],

  judge(command) {
    const { board, knows, player, target } = command;
    const here = stationOf(forceIn(command));
    const settlement = station(command, "target", target);
    const [owner, neighbours] = [knows.ownerOf(settlement), board.roads.any(settlement)];
    if (owner === undefined) throw illegal("target", { code: "noSettlement", station: settlement });
    if (owner === player.id) throw illegal("target", { code: "ownSettlement", station: settlement });
    if (!neighbours.includes(here))
      throw illegal("target", { code: "notNextTo", station: here, settlement, neighbours });
    return setBlock(command, settlement, "detail");
  },

  candidates: ({ board, unit }) => board.roads.any(stationOf(unit)).map((next) => ({ target: String(next) })),
};

export const lift: UnitOrder = {
  class: { group: "attack" },
  reads: [],

  judge({ turn, knows, unit }) {
    // R19 allows either order, and a march has already lifted it.
    if (!unit.block && !knows.view.blocks.some(({ force }) => force === unit.code))
      throw illegal("action", { code: "nothingToLift" });
    return () => liftBlock(turn, unit);
  },
};
