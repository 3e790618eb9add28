import { readNumber } from "../../rules/numbers";
import { distance } from "fastest-levenshtein";
import { fold, readWord, spellings, type Words } from "../../rules/words";
import { pieceCalled } from "../board/board";
import type { Piece } from "../board/pieces";
import { codeKey, isCode } from "../codes";
import { illegal, type Noun, type Objection, unclear } from "../problems";
import { routeIn } from "../roads";
import type { StationId } from "../state/land";
import type { House, PlayerId } from "../state/players";
import type { Code } from "../state/units";
import type { Scene } from "./order";

/** The choice that a slip of one letter in three could have turned into `typed`. */
function nearMiss(typed: string, choices: Iterable<string>): string | null {
  const folded = fold(typed);
  let best: { choice: string; slips: number } | undefined;
  for (const choice of choices) {
    const slips = distance(folded, fold(choice));
    if (slips <= choice.length / 3 && (!best || slips < best.slips)) best = { choice, slips };
  }
  return best?.choice ?? null;
}

export function notUnderstood(
  field: string,
  noun: Noun,
  typed: string,
  choices: Iterable<string> = [],
): Objection {
  if (isBlank(typed)) return unclear(field, { code: "missing", noun });
  return unclear(field, { code: "unknown", noun, typed: typed.trim(), suggestion: nearMiss(typed, choices) });
}

export const isBlank = (typed: string): boolean => typed === "" || !/[^\s\p{M}\p{Cf}]/u.test(typed);

export const splitList = (typed: string): string[] =>
  typed
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter((item) => !isBlank(item));

/** Whether a name can stand in a list. */
export const isListable = (name: string): boolean => splitList(name)[0] === name;

export function word<Id extends string>(words: Words<Id>, field: string, noun: Noun, typed: string): Id {
  const id = readWord(words, typed);
  if (id === undefined) throw notUnderstood(field, noun, typed, spellings(words));
  return id;
}

export const findNamed = <Row extends { name: string }>(
  rows: readonly Row[],
  typed: string,
): Row | undefined => rows.find(({ name }) => fold(name) === fold(typed));

export function named<Row extends { name: string }>(
  rows: readonly Row[],
  field: string,
  noun: Noun,
  typed: string,
): Row {
  const row = findNamed(rows, typed);
  if (row) return row;
  throw notUnderstood(
    field,
    noun,
    typed,
    rows.map(({ name }) => name),
  );
}

/** A station by its number or its name. */
export function station({ board, knows }: Scene, field: string, typed: string): StationId {
  const number = readNumber(typed);
  if (number !== undefined && board.stations.has(number)) return number;
  const { stations } = knows.view;
  const [found, twin] = isBlank(typed) ? [] : stations.filter(({ name }) => fold(name) === fold(typed));
  if (found && !twin) return found.id;
  throw notUnderstood(field, "station", typed, twin ? [] : stations.map(({ name }) => name));
}

/** Two numbers with a point are what a spreadsheet makes of `12,10`, which it cannot tell from `12,1`. */
const DECIMAL = /^\d+\.\d+$/;
/** What a spreadsheet makes of `3-4`: a date as text, or its serial number. */
const DATE = /^(\d{4}-\d\d-\d\d(t.*)?|\d+\/\d+\/\d{4}|[3-6]\d{4})$/;

export function route({ board }: Scene, field: string, typed: string): StationId[] {
  const text = fold(typed);
  if (DECIMAL.test(text)) throw unclear(field, { code: "routeIsDecimal", typed });
  const stations = routeIn(text);
  const stray = stations?.find((id) => !board.stations.has(id));
  if (stations && stray === undefined) return stations;
  if (DATE.test(text)) throw unclear(field, { code: "routeIsDate", typed });
  throw stray === undefined
    ? notUnderstood(field, "route", typed)
    : notUnderstood(field, "station", String(stray));
}

/** A player by id, or else the players of that family or clan. */
export function housesCalled(scene: Scene, typed: string): House[] {
  const houses = [...scene.board.houses.values()];
  const text = fold(typed);
  for (const key of ["id", "family", "clan"] as const) {
    const found = houses.filter((house) => fold(house[key]) === text);
    if (found.length > 0) return found;
  }
  return [];
}

export const houseNames = ({ board }: Scene): string[] =>
  [...board.houses.values()].flatMap(({ id, family, clan }) => [id, family, clan]);

export function players(scene: Scene, field: string, typed: string): PlayerId[] {
  const ids = splitList(typed).flatMap((name) => {
    const houses = housesCalled(scene, name);
    if (houses.length === 0) throw notUnderstood(field, "player", name, houseNames(scene));
    return houses.map(({ id }) => id);
  });
  return [...new Set(ids)];
}

/** A piece that the player owns or commands. */
export function familiar({ board, player }: Scene, typed: string): Piece | undefined {
  const piece = pieceCalled(board, typed);
  const commanded = piece?.kind === "troop" && piece.army?.owner === player.id;
  return piece && (commanded || piece.owner === player.id) ? piece : undefined;
}

/** Among more codes than this, any slip is near a great many of them. */
const MOST_CHOICES = 100;

/** For a code that names no unit of the player's: one that he had as the turn began is gone. */
export function noSuchUnit(scene: Scene, field: string, typed: string): Objection {
  const codes = scene.knows.ownCodes();
  const unit = codes.get(codeKey(typed));
  if (unit) return illegal(field, { code: "unitGone", unit });
  return notUnderstood(field, "unit", typed, codes.size > MOST_CHOICES ? [] : codes.values());
}

/** One other player, still in the game. */
export function otherPlayer(scene: Scene, field: string, typed: string): House {
  const houses = housesCalled(scene, typed);
  const [house, second] = houses.filter(({ id }) => id !== scene.player.id);
  if (houses.length === 0) throw notUnderstood(field, "player", typed, houseNames(scene));
  if (!house) throw illegal(field, { code: "ownSide", typed });
  if (second) throw illegal(field, { code: "severalPlayers", typed, players: houses.map(({ id }) => id) });
  if (house.eliminated) throw illegal(field, { code: "eliminated", player: house.id });
  return house;
}

/** The code of a unit that is not the player's, which may or may not exist. */
export function foreignCode(scene: Scene, field: string, typed: string): Code {
  if (familiar(scene, typed)) throw illegal(field, { code: "ownSide", typed });
  if (!isCode(typed)) throw notUnderstood(field, "code", typed);
  if (!scene.knows.sighting(typed)) scene.warn(field, { code: "neverSeen", unit: typed });
  return typed;
}

const LONGEST_TEXT = 4000;

/** Words for another player or for the master. Players may not learn each other's addresses. */
export function prose(field: string, typed: string): string {
  if (isBlank(typed)) throw notUnderstood(field, "text", typed);
  if (typed.length > LONGEST_TEXT) throw illegal(field, { code: "textTooLong", most: LONGEST_TEXT });
  if (/\S@[^\s@]+\.\p{L}{2}/u.test(typed)) throw illegal(field, { code: "addressInText" });
  return typed;
}
