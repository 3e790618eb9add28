import { add, nextCode } from "../board/board";
import { troopPiece } from "../board/open";
import { codeNumber } from "../codes";
import { NEW_TROOP, type Training } from "../state/units";
import { tell, type Turn } from "./turn";

/** R28 */
function muster(turn: Turn, { station, owner, design }: Training): void {
  const { board } = turn;
  const profile = board.catalogue.find(({ name }) => name === design);
  if (!profile) return tell(turn, [owner], "accounts", { code: "trainingLost", station, design });
  const code = nextCode(board, owner, "troop");
  add(board, troopPiece({ ...profile, ...NEW_TROOP, code, owner, station, rank: codeNumber(code) }));
  tell(turn, [owner], "accounts", { code: "trained", unit: code, owner, station, design });
}

export function runTraining(turn: Turn): void {
  const { board } = turn;
  for (const training of board.trainings) if (--training.turnsLeft <= 0) muster(turn, training);
  board.trainings = board.trainings.filter(({ turnsLeft }) => turnsLeft > 0);
}
