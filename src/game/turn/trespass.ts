import { mayEnter } from "../pacts";
import { tell, type Turn } from "./turn";

/** R30: each trespasser once to each owner. */
export function reportTrespass(turn: Turn): void {
  const told = new Set<string>();
  for (const { unit, owner, station, entered } of turn.watch.appearances) {
    const land = entered && !turn.watch.trails.has(unit) ? turn.borders(station) : null;
    if (land === null || told.has(`${land} ${unit.code}`) || mayEnter(turn.board, owner, land)) continue;
    told.add(`${land} ${unit.code}`);
    tell(turn, [land], "land", {
      code: "trespass",
      unit: unit.code,
      owner,
      station,
      invasion: unit.kind !== "personality",
    });
  }
}
