import { runResupply } from "./resupply";
import { runSieges } from "./sieges";
import { runTraining } from "./training";
import type { Turn } from "./turn";

/** R21, part 7. */
export function runClocks(turn: Turn): void {
  runSieges(turn);
  runResupply(turn);
  runTraining(turn);
}
