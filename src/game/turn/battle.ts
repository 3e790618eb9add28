import { combat, type Role } from "../../rules/combat";
import { type Board, isAlive } from "../board/board";
import { membersOf, ownersOf, type Piece, stationOf, troopsOf, unitOf } from "../board/pieces";
import { reckoningOf, terrainFor } from "../board/values";
import { MASTER_ONLY } from "../events";
import { endResupply } from "./resupply";
import { takeLosses } from "./losses";
import { retreat } from "./retreat";
import { appear, seeDestroyed } from "./sight";
import { tell, type Turn } from "./turn";

/** A unit's totals in a role where it stands, with their terms. */
export function workingOf(board: Board, unit: Piece, role: Role) {
  const terrain = terrainFor(board, unit, role);
  return {
    unit: unit.code,
    troops: troopsOf(unit).map(({ code }) => code),
    attack: reckoningOf(board, unit, "attack"),
    defence: reckoningOf(board, unit, "defence", terrain),
    terrain,
  };
}

/** R10 */
function reward(turn: Turn, victor: Piece, loser: Piece): void {
  const { beaten } = victor.conduct;
  if (!beaten.includes(loser.owner)) beaten.push(loser.owner);
  const survivors = membersOf(victor);
  for (const member of survivors) member.xp += 1;
  tell(turn, ownersOf(victor), "battles", {
    code: "experienceGained",
    units: survivors.map(({ code }) => code),
  });
}

const ROLES = ["attacker", "defender"] as const;

/** R4-R10 */
export function battle(turn: Turn, attacker: Piece, defender: Piece): void {
  const { board } = turn;
  const station = stationOf(attacker);
  const units = { attacker, defender };
  const working = {
    attacker: workingOf(board, attacker, "attacker"),
    defender: workingOf(board, defender, "defender"),
  };
  const side = (role: Role) => ({
    unit: units[role].code,
    owner: units[role].owner,
    attack: working[role].attack.total,
    defence: working[role].defence.total,
  });
  const sides = { attacker: side("attacker"), defender: side("defender") };
  const { winner, lost } = combat(sides.attacker, sides.defender, board.settings.losses);
  const witnesses = [...ownersOf(attacker), ...ownersOf(defender)];
  tell(turn, witnesses, "battles", { code: "battle", station, winner, lost, ...sides });
  tell(turn, MASTER_ONLY, "battles", { code: "battleWorking", station, ...working });

  const foeOf = (unit: Piece) => (unit === attacker ? defender : attacker);
  for (const role of ROLES) {
    const unit = units[role];
    unit.conduct.fought = true;
    unit.conduct.drew ||= winner === "draw";
    for (const troop of troopsOf(unit)) endResupply(turn, troop);
    takeLosses(turn, unit, { share: lost[role], byGroup: winner === "draw", foe: foeOf(unit) });
    if (!isAlive(board, unitOf(unit))) seeDestroyed(turn, unit, witnesses);
    else if (unitOf(unit) !== unit) appear(turn, unitOf(unit));
  }
  if (winner === "draw") for (const role of ROLES) retreat(turn, unitOf(units[role]), role);
  else reward(turn, unitOf(units[winner]), foeOf(units[winner]));
}
