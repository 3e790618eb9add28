/** The way in for every door: from a book to what it is and what it holds. */
import type { Advice } from "../i18n/catalogue";
import type { FirstTexts } from "../i18n/languages";
import { isBlank, type Book } from "./book";
import type { Companion } from "./companions";
import { formatOf } from "./cover";
import type { Design } from "./description";
import { readBook, type Reading } from "./reading";
import { MASTER_BOOK, type MasterBook } from "./rokugan/master";
import { PLAYER_BOOK, type PlayerBook } from "./rokugan/player";

interface Open<Kind, Content> {
  readonly kind: Kind;
  readonly reading: Reading<Content>;
  /** Everything could be read. If not, the content holds stand-ins, and nothing must be played from it. */
  readonly sound: boolean;
}

export type OpenPlayer = Open<"player", PlayerBook> & PlayerBook;
export type OpenMaster = Open<"master", MasterBook> & MasterBook;
export type OpenCompanion = Open<"companion", unknown> &
  Pick<Companion, "game" | "language"> & { readonly content: unknown };
export type Workbook = OpenPlayer | OpenMaster | OpenCompanion;

export type Unusable =
  | { readonly kind: "empty" }
  | { readonly kind: "foreign" }
  | { readonly kind: "newer"; readonly format: number };

export type Opened = Workbook | Unusable;

type Known = { readonly kind: "player" | "master"; readonly design: Design } | Companion;

const DESIGNS: readonly Known[] = [
  { kind: "player", design: PLAYER_BOOK },
  { kind: "master", design: MASTER_BOOK },
];

export function identify(book: Book, companions: readonly Companion[] = []): Known | Unusable {
  for (const known of [...DESIGNS, ...companions]) {
    const format = formatOf(known.design, book);
    if (format !== undefined) return format > known.design.format ? { kind: "newer", format } : known;
  }
  const isEmpty = book.pages.every(({ cells }) => cells.every((row) => !row || row.every(isBlank)));
  return { kind: isEmpty ? "empty" : "foreign" };
}

/** The other games' designs are fetched only for a book that may be theirs. */
export const companionsFor = async (book: Book): Promise<readonly Companion[]> =>
  identify(book).kind === "foreign" ? (await import("./companions")).COMPANIONS : [];

function open<Kind, Content>(kind: Kind, design: Design<Content>, book: Book): Open<Kind, Content> {
  const reading = readBook(design, book);
  return { kind, reading, sound: reading.misreads.length === 0 };
}

const withContent = <Kind, Content>(opened: Open<Kind, Content>) => ({
  ...opened,
  ...opened.reading.content,
});

export function openBook(book: Book, companions?: readonly Companion[]): Opened {
  const found = identify(book, companions);
  if (!("design" in found)) return found;
  if (found.kind === "companion") {
    const opened = open(found.kind, found.design, book);
    return { ...opened, game: found.game, language: found.language, content: opened.reading.content };
  }
  if (found.kind === "player") return withContent(open(found.kind, PLAYER_BOOK, book));
  return withContent(open(found.kind, MASTER_BOOK, book));
}

/** As `openBook`, for a door that takes the companion games too. */
export const openAnyBook = async (book: Book): Promise<Opened> => openBook(book, await companionsFor(book));

export const isWorkbook = (opened: Opened): opened is Workbook => "reading" in opened;

export function refusalOf(unusable: Unusable, { sheets }: FirstTexts): Advice {
  return unusable.kind === "newer" ? sheets.newer(unusable.format) : sheets[unusable.kind];
}
