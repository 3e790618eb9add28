import type { Texts } from "../languages";
import { phrasing } from "../phrasing";

const { count, number, signed } = phrasing("fr");

export const forecast: Texts["forecast"] = {
  unsound: "Le classeur contient des erreurs. Corrigez-les dans « Vérifier » pour prévoir un combat.",
  noUnits: "Aucune unité ne peut combattre.",
  battle: "Prévoir un combat",
  unit: "Unité",
  newArmy: (founder) => `La nouvelle de ${founder}`,
  roles: { attacker: "Attaque", defender: "Défend" },
  stats: { attack: "Attaque", defence: "Défense" },
  terms: ["Valeur", "Moy.", "Troupes", "Cartes", "Lieu", "Total"],
  afterOrders: "Telle que vos ordres la laissent, au terme de sa marche.",
  against: "Selon qui est en face",
  rival: "Adversaire",
  supposed: "Avec les valeurs que je tape",
  foe: { attack: "Attaque adverse", defence: "Défense adverse" },
  notANumber: ["Ce n’est pas un nombre.", "Tapez 0 ou plus."],
  results: { win: "Victoire", draw: "Nul", loss: "Défaite" },
  toll: (share) => `−${share * 100} %`,
  summary: {
    attacker: (attack, defence) =>
      `Vous gagnez si sa défense est inférieure à ${number(attack)}. Sinon, vous perdez quand son attaque dépasse ${number(defence)}.`,
    defender: (attack, defence) =>
      `Vous perdez si son attaque dépasse ${number(defence)}. Sinon, vous gagnez quand sa défense est inférieure à ${number(attack)}.`,
  },
  pointAtChart:
    "Les pourcentages sont vos pertes en cas de victoire. Cliquez sur une case pour voir ce combat.",
  strike: ({ isOwn, isFirst, attack, defence, kills }) =>
    `${isOwn ? (isFirst ? "Vous frappez d’abord" : "Vous ripostez") : isFirst ? "L’adversaire frappe d’abord" : "L’adversaire riposte"} : ` +
    `attaque ${number(attack)} contre défense ${number(defence)}, ce qui ${kills ? (isOwn ? "le détruit" : "vous détruit") : "ne suffit pas"}.`,
  bothRetreat: "Chaque camp perd la moitié de sa force et se retire.",
  victorLoses: (difference, share) =>
    `L’attaque du vaincu moins la défense du vainqueur donne ${signed(difference)} : le vainqueur ${share ? `perd ${share * 100} %` : "ne perd rien"}.`,
  quarters: (lost, had) => `Vous gardez ${had - lost} de vos ${had} quarts de troupe.`,

  bestArmy: (place) => `La meilleure armée à ${place}`,
  muster: "Troupes",
  musters: { all: "Toutes", attack: "Pour attaquer", defence: "Pour défendre" },
  form: "Ordonner sa formation",
  formed: "C’est le cas ce tour",
  tooFew: "Une armée demande deux troupes sur la même station.",
  allIsBest: "Ici aucune troupe ne gêne : le mieux est de toutes les réunir. Terrain non compté.",
  weakLowers: "Chaque troupe ajoute 1, mais une faible abaisse davantage la moyenne. Terrain non compté.",

  treasury: "Le trésor sur les douze prochains mois",
  treasuryChart: "Koku à la fin de chaque mois. Les chiffres sont dans « Mois par mois ».",
  treasuryIs:
    "Koku à la fin de chaque mois, si vos ordres de ce tour s’exécutent et que rien ne change ensuite. Les sièges continuent, et les troupes qui finissent leur entraînement paient aussi.",
  monthByMonth: "Mois par mois",
  treasuryColumns: ["Mois", "Récolte", "Entr.", "Autres", "Trésor"],
  canPay: ({ turn, upkeep, koku }) => [
    "Vous pourrez payer au mois du Chien",
    `Au tour ${turn}, l’entretien sera de ${number(upkeep)} koku, et il vous en restera ${number(koku)}.`,
  ],
  cannotPay: ({ turn, upkeep, koku }) => [
    "Vous ne pourrez pas payer au mois du Chien",
    `Au tour ${turn}, l’entretien sera de ${number(upkeep)} koku, et il vous en manquera ${number(-koku)}.`,
  ],

  lastCheck: "Avant l’envoi",
  nothingLoose: "Aucune unité sans ordres, aucune expérience à dépenser",
  idle: (units) => `${count(units, "unité", "unités")} sans ordres`,
  idleRest: "Elles se reposeront ce tour. Cliquez sur l’une d’elles pour la voir sur la carte.",
  unspent: "Expérience non dépensée",
  letterNotAdded: "Vous avez écrit un message qui n’est pas dans la fiche",
  noObjective: "Vous n’avez pas choisi d’objectif : aller à la cour",
  send: (master, deadline) =>
    `Enregistrez le classeur et envoyez-le par courriel ${master ? `à ${master}` : "au maître"}${deadline && ` avant ${deadline}`}. Un tour envoyé ne peut plus être modifié.`,
  saveToSend: "Télécharger la fiche",
};
