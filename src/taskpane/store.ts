/** What every tab draws from. Components select with `usePane`; actions use `getState` and `setState`. */
import { create } from "zustand";
import { isError } from "../game/findings";
import type { Advice } from "../i18n/catalogue";
import * as spanish from "../i18n/es/first";
import type { Language, FirstTexts } from "../i18n/languages";
import type { Address } from "../sheets/address";
import type { Book } from "../sheets/book";
import type { Companion } from "../sheets/companions";
import { type CellFinding, findingsOf } from "../sheets/findings";
import {
  isWorkbook,
  openBook,
  type Opened,
  type OpenMaster,
  type OpenPlayer,
  type Workbook,
} from "../sheets/open";
import type { OpenWorkbook } from "./workbook/open-workbook";

export type TabId = keyof FirstTexts["tabs"];

export interface Work {
  readonly label: string;
  /** From 0 to 1, where the work can tell. */
  readonly share?: number;
}

export type Notice =
  | { readonly kind: "done"; readonly text: string }
  | {
      readonly kind: "failed";
      readonly advice: Advice;
      readonly retry?: () => void;
      readonly asksPassword: boolean;
    };

export interface Pane {
  readonly language: Language;
  readonly texts: FirstTexts;
  readonly dark: boolean;
  /** Undefined until the pane knows where it is. */
  readonly door?: OpenWorkbook["door"];
  /** Undefined on the web page until a file is opened. */
  readonly workbook?: OpenWorkbook;
  readonly book?: Book;
  /** What `book` turned out to be: a player's view and orders, the master's campaign, or something else. */
  readonly opened?: Opened;
  /** The companion games' designs, while `book` may be one of theirs. */
  readonly companions?: readonly Companion[];
  readonly findings: readonly CellFinding[];
  readonly selection?: Address;
  /** In Excel. */
  readonly lockedSheets: readonly string[];
  /** On the web page. */
  readonly unsaved: boolean;
  /** The tab asked for. While it is not on offer, the first one that is takes its place. */
  readonly tab?: TabId;
  readonly work?: Work;
  readonly notice?: Notice;
}

export const usePane = create<Pane>()(() => ({
  language: "es",
  texts: spanish,
  dark: false,
  findings: [],
  lockedSheets: [],
  unsaved: false,
}));

export const useTexts = (): FirstTexts => usePane((pane) => pane.texts);

export const showTab = (tab: TabId): void => usePane.setState({ tab });

/** The open workbook's contents, if it is one of ours. */
export function gameOf({ opened }: Pick<Pane, "opened">): Workbook | undefined {
  return opened && isWorkbook(opened) ? opened : undefined;
}

export type OpenRokugan = OpenPlayer | OpenMaster;

/** The same, if it is a player's or the master's and not a companion game's. */
export function rokuganOf({ opened }: Pick<Pane, "opened">): OpenRokugan | undefined {
  return opened?.kind === "player" || opened?.kind === "master" ? opened : undefined;
}

/** The master's workbook, if it is open and a turn can be played from it. */
export function soundMaster({ opened, findings }: Pane): OpenMaster | undefined {
  return opened?.kind === "master" && opened.sound && !findings.some(isError) ? opened : undefined;
}

/** For actions that are offered only while there is one. */
export function currentGame(): Workbook {
  const game = gameOf(usePane.getState());
  if (!game) throw new Error("The open workbook is not a game's");
  return game;
}

function findingsIn(opened: Opened | undefined, texts: FirstTexts): readonly CellFinding[] {
  const game = gameOf({ opened });
  return game ? findingsOf(game, texts) : [];
}

/** Recognises and checks the cells as they now stand. */
export function showBook(book: Book | undefined): void {
  const opened = book && openBook(book, usePane.getState().companions);
  usePane.setState(({ texts }) => ({ book, opened, findings: findingsIn(opened, texts) }));
}

export function showTexts(language: Language, texts: FirstTexts): void {
  usePane.setState(({ opened }) => ({ language, texts, findings: findingsIn(opened, texts) }));
}
