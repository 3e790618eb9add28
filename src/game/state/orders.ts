/** A turn sheet's grey cells, as typed. Understanding them is the checker's job. */
export interface Orders {
  readonly units: readonly UnitOrders[];
  readonly settlements: readonly SettlementOrders[];
  readonly letters: readonly LetterOrders[];
  readonly court: readonly CourtOrders[];
  readonly answers: readonly AnswerOrders[];
}

export const NO_ORDERS: Orders = { units: [], settlements: [], letters: [], court: [], answers: [] };

export type UnitOrders = Readonly<typeof BLANK_UNIT_ORDERS>;
export const BLANK_UNIT_ORDERS = {
  /** The row's code. */
  unit: "",
  rank: "",
  action1: "",
  /** A route, a code, a player, a station or a card, as the action asks. */
  target1: "",
  detail1: "",
  action2: "",
  target2: "",
  detail2: "",
  /** `At+2, Def` */
  experience: "",
  /** The names of the cards that it is given. */
  cards: "",
  /** A personality's standing answer to a challenge. */
  duels: "",
};

export type SettlementOrders = Readonly<typeof BLANK_SETTLEMENT_ORDERS>;
export const BLANK_SETTLEMENT_ORDERS = {
  /** The row's code. */
  station: "",
  action: "",
  /** The catalogue names of the troops to train. */
  target: "",
  cards: "",
};

export type LetterOrders = Readonly<typeof BLANK_LETTER_ORDERS>;
export const BLANK_LETTER_ORDERS = {
  to: "",
  by: "",
  /** The stations for a pigeon or a messenger, or the code of the personality that carries it. */
  route: "",
  text: "",
  /** An object card that goes with it. */
  gift: "",
};

/** What the daimyo does for the whole family. It costs no action. */
export type CourtOrders = Readonly<typeof BLANK_COURT_ORDERS>;
export const BLANK_COURT_ORDERS = { action: "", target: "", detail: "" };

export type AnswerOrders = {
  /** The row's code: the number of the proposal. */
  readonly number: string;
  readonly answer: string;
};
