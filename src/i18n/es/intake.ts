import type { Mismatch } from "../../files/intake";
import type { Status } from "../../files/roll-call";
import type { ChangedCell } from "../../sheets/rokugan/changed-cells";
import type { Advice, Catalogue } from "../catalogue";

interface IntakeTexts {
  readonly status: Readonly<Record<Status, string>>;
  readonly mismatches: Catalogue<Mismatch, Advice>;
  readonly changed: (cell: ChangedCell) => string;
}

const ASK_AGAIN = "Pide que rellene la ficha que le enviaste para este turno.";

export const intake: IntakeTexts = {
  status: {
    sent: "ficha recibida",
    missing: "falta su ficha",
    late: "ficha fuera de plazo",
    damaged: "ficha con hojas o encabezados dañados",
    several: "varias fichas distintas",
    choiceMissing: "la ficha elegida no está, o hay varias con ese nombre",
    rested: "descansa",
    automatic: "sin dueño: juega sola",
    notExpected: "no se espera su ficha",
  },
  mismatches: {
    notASheet: () => [
      "Este libro no es la ficha de un jugador, y no se usa.",
      "Si debía serlo, le falta la hoja Inicio: pídelo de nuevo.",
    ],
    unsigned: () => ["Su hoja General ya no dice de qué campaña, jugador y turno es.", ASK_AGAIN],
    otherCampaign: ({ player }) => [`Es una ficha de ${player} en otra campaña, y no se usa.`, ASK_AGAIN],
    otherTurn: ({ player, turn }) => [`Es la ficha de ${player} del turno ${turn}, y no se usa.`, ASK_AGAIN],
    unknownPlayer: ({ player }) => [`Dice ser de «${player}», que no juega en esta campaña.`, ASK_AGAIN],
    otherUnits: ({ player }) => [
      `Dice ser de ${player}, pero no lleva ninguna de sus unidades.`,
      "Mira quién la envió: puede haber cambiado la celda Jugador.",
    ],
  },
  changed: ({ issued, found, isDeleted }) =>
    isDeleted
      ? `Falta la fila de «${issued}».`
      : `Dice «${found ?? ""}» en vez de «${issued ?? ""}». El cambio no cuenta.`,
};
