import { type Section, SECTIONS } from "../../game/state/knowledge";

export const reportTab = {
  title: (turn: number) => `Informe del turno ${turn}`,
  none: "Aún no hay informe",
  noneYet: "El primero llega cuando se resuelve el turno 1.",
  seenBy: "Lo que lee",
  master: "El máster: todo",
  search: "Buscar",
  nothingFound: "Ninguna línea coincide.",
  goTo: (unit: string) => `Ir a la fila de ${unit}`,
  sections: Object.fromEntries(Object.entries(SECTIONS).map(([id, [name]]) => [id, name])) as Record<
    Section,
    string
  >,
};
