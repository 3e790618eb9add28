import type { Texts } from "../languages";

const ASK_AGAIN = "Demandez-lui de remplir la fiche que vous avez envoyée pour ce tour.";

export const intake: Texts["intake"] = {
  status: {
    sent: "fiche reçue",
    missing: "fiche manquante",
    late: "fiche envoyée hors délai",
    damaged: "fiche aux feuilles ou en-têtes abîmés",
    several: "plusieurs fiches différentes",
    choiceMissing: "la fiche choisie est absente, ou plusieurs portent ce nom",
    rested: "se repose",
    automatic: "sans joueur : joue toute seule",
    notExpected: "aucune fiche attendue",
  },
  mismatches: {
    notASheet: () => [
      "Ce classeur n’est pas la fiche d’un joueur ; il n’est pas utilisé.",
      "S’il devait l’être, il a perdu sa feuille Inicio : redemandez-le.",
    ],
    unsigned: () => ["Sa feuille General n’indique plus sa campagne, son joueur et son tour.", ASK_AGAIN],
    otherCampaign: ({ player }) => [
      `C’est une fiche de ${player} dans une autre campagne ; elle n’est pas utilisée.`,
      ASK_AGAIN,
    ],
    otherTurn: ({ player, turn }) => [
      `C’est la fiche de ${player} du tour ${turn} ; elle n’est pas utilisée.`,
      ASK_AGAIN,
    ],
    unknownPlayer: ({ player }) => [
      `Elle se dit de « ${player} », qui ne joue pas dans cette campagne.`,
      ASK_AGAIN,
    ],
    otherUnits: ({ player }) => [
      `Elle se dit de ${player}, mais ne porte aucune de ses unités.`,
      "Regardez qui l’a envoyée : la cellule Jugador a pu être modifiée.",
    ],
  },
  changed: ({ issued, found, isDeleted }) =>
    isDeleted
      ? `La ligne de « ${issued} » a disparu.`
      : `On y lit « ${found ?? ""} » au lieu de « ${issued ?? ""} ». La modification ne compte pas.`,
};
