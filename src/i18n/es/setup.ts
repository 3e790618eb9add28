import type { SetupProblem } from "../../game/setup/plan";
import type { Advice, Catalogue } from "../catalogue";
import { audit } from "./audit";

export const setup: Catalogue<SetupProblem, Advice> = {
  ...audit,
  playerCount: ({ most }) => [
    "No se puede crear una campaña con ese número de jugadores.",
    `Elige un número entero de 1 a ${most}.`,
  ],
  troopCount: ({ most }) => [
    "No se puede crear una campaña con ese número de tropas.",
    `Con estos jugadores, elige un número entero de 0 a ${most} para cada uno.`,
  ],
  noDomain: ({ player }) => [
    `En este mapa no quedan tierras para ${player}.`,
    "Usa un mapa generado, quita jugadores o, en tus tablas, reparte los asentamientos entre más dueños.",
  ],
  noDesigns: ({ player }) => [
    `En tu catálogo no hay ninguna tropa que ${player} pueda entrenar.`,
    "Añade una para su clan o para todos, o empieza sin tropas.",
  ],
  badBid: ({ player, most }) => [
    `${player} no puede pujar esa cantidad.`,
    `Escribe de 0 a ${most.toLocaleString("es")} koku.`,
  ],
};
