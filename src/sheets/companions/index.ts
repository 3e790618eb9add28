/** The workbooks of the three companion games, each in Spanish and in French. */
import { newBattleLog } from "../../companions/mass-combat/log";
import { GAMES, TONGUES, type Game, type Tongue } from "../../companions/words";
import { fold } from "../../rules/words";
import type { Design } from "../description";
import { drawBook } from "../draw";
import type { Drawing } from "../drawing";
import { blankContent } from "./design";
import { refereeBook } from "./impetus/book";
import { battleLogBook } from "./mass-combat/book";
import { ledgerBook } from "./test-of-honour/book";

export const DESIGNS: Readonly<Record<Game, (tongue: Tongue) => Design>> = {
  "mass-combat": battleLogBook,
  "test-of-honour": ledgerBook,
  impetus: refereeBook,
};

export interface Companion {
  readonly kind: "companion";
  readonly game: Game;
  readonly language: Tongue;
  readonly design: Design;
}

export const COMPANIONS: readonly Companion[] = GAMES.flatMap((game) =>
  TONGUES.map((language) => ({ kind: "companion", game, language, design: DESIGNS[game](language) })),
);

/** A battle log keeps `seed`, and draws its dice from it. With an empty one, they are typed. */
export function newCompanion(game: Game, tongue: Tongue, seed: string): { name: string; drawing: Drawing } {
  const design = DESIGNS[game](tongue);
  return {
    name: `${fold(design.kind).replace(/\W+/g, "-")}.xlsx`,
    drawing: drawBook(design, game === "mass-combat" ? newBattleLog(seed) : blankContent(design)),
  };
}
