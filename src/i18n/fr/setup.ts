import type { SetupProblem } from "../../game/setup/plan";
import type { Advice, Catalogue } from "../catalogue";
import { audit } from "./audit";

export const setup: Catalogue<SetupProblem, Advice> = {
  ...audit,
  playerCount: ({ most }) => [
    "Impossible de créer une campagne avec ce nombre de joueurs.",
    `Choisissez un nombre entier de 1 à ${most}.`,
  ],
  troopCount: ({ most }) => [
    "Impossible de créer une campagne avec ce nombre de troupes.",
    `Avec ces joueurs, choisissez un nombre entier de 0 à ${most} pour chacun.`,
  ],
  noDomain: ({ player }) => [
    `Il ne reste pas de terres pour ${player} sur cette carte.`,
    "Utilisez une carte générée, retirez des joueurs ou, dans vos tables, répartissez les localités entre plus de propriétaires.",
  ],
  noDesigns: ({ player }) => [
    `Votre catalogue n’a aucune troupe que ${player} puisse entraîner.`,
    "Ajoutez-en une pour son clan ou pour tous, ou commencez sans troupes.",
  ],
  badBid: ({ player, most }) => [
    `${player} ne peut pas miser cette somme.`,
    `Saisissez de 0 à ${most.toLocaleString("fr")} koku.`,
  ],
};
