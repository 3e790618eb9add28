import type { Pact, PactKind } from "./state/court";
import type { PlayerId } from "./state/players";

interface Pacts {
  readonly pacts: readonly Pact[];
}

export const isPact =
  (kind: PactKind, from: PlayerId, to: PlayerId) =>
  (pact: Pact): boolean =>
    pact.kind === kind &&
    ((pact.from === from && pact.to === to) || (kind === "alliance" && pact.from === to && pact.to === from));

export const hasPact = ({ pacts }: Pacts, kind: PactKind, from: PlayerId, to: PlayerId): boolean =>
  pacts.some(isPact(kind, from, to));

export const alliesOf = ({ pacts }: Pacts, player: PlayerId): PlayerId[] =>
  pacts
    .filter(({ kind, from, to }) => kind === "alliance" && (from === player || to === player))
    .map(({ from, to }) => (from === player ? to : from));

/** R30: whether a traveller has papers for an owner's land. An alliance serves as papers. */
export const mayEnter = (state: Pacts, traveller: PlayerId, owner: PlayerId): boolean =>
  traveller === owner ||
  hasPact(state, "papers", owner, traveller) ||
  hasPact(state, "alliance", owner, traveller) ||
  state.pacts.some(({ kind, to }) => kind === "imperialPapers" && to === traveller);
