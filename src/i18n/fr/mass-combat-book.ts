import type { MassCombatWords } from "../es/mass-combat-book";
import { labels } from "../labels";
import { OPEN_THE_PANE } from "./companions";

const ROLL = "Le jet de son général. Vide, il est tiré de la graine si la feuille Bataille donne ses dés.";
const MODIFIER = "Nombre, relief, météo et tout ce que veut le MJ.";
const ROLLED = "Le jet saisi, ou celui que donne la graine.";
const CARRIED = "Ce qu’ajoutent ou retirent les opportunités héroïques des tours précédents.";
const TOTAL = "Jet, exploits et modificateur.";
const FORTUNE = "Il faut 5 points d’avance pour gagner.";
const CHARACTER = "Un nom de la feuille Personnages.";

export const massCombatBook: MassCombatWords = {
  cover: {
    title: "L5R : combat de masse",
    caption: "Chronique d’une bataille",
    credit: "Règles optionnelles du jeu de rôle Le Livre des Cinq Anneaux. Outil non officiel.",
    steps: [
      OPEN_THE_PANE,
      "Remplissez Bataille et Personnages. À chaque tour, notez les généraux dans Tours et chaque personnage dans Journal.",
      "Quand la table donne une opportunité, choisissez-la dans le Catalogue et notez son issue dans Exploits.",
    ],
  },
  battle: labels("Bataille", "La taille des armées et la façon de lancer les dés.", {
    menA: ["Hommes de A", "En général, l’armée des personnages.", "Durée"],
    menB: ["Hommes de B", "L’armée adverse."],
    turnsSet: ["Tours au choix", "Seulement si vous préférez une autre durée."],
    turns: [
      "Tours de bataille",
      "Un par tranche entamée de 250 hommes dans le plus petit camp. Chacun dure une demi-heure.",
    ],
    oneStep: ["Un cran par tour", "Règle optionnelle : l’engagement ne change que d’un cran par tour."],
    seed: [
      "Graine",
      "Elle donne les jets laissés vides. Si vous la changez, ils changent ; effacée, tout se saisit à la main.",
      "Dés (selon le livre de base)",
    ],
    faces: ["Faces du dé", "Le texte ne les donne pas : 10 est une proposition."],
    explodes: ["Le dé explose", "Oui, si la plus haute face se relance et s’ajoute."],
    diceA: [
      "Dés du général A",
      "Ceux qu’il lance en Art de la guerre/Perception. Vide, son jet se saisit à la main.",
    ],
    keptA: ["Gardés par A", "Combien des meilleurs il additionne. Vide, tous."],
    diceB: ["Dés du général B", "Comme pour A."],
    keptB: ["Gardés par B", "Comme pour A."],
  }),
  characters: labels("Personnages", "Qui se bat, et ce que chacun a accumulé.", {
    name: ["Nom", "Différent pour chaque personnage."],
    side: ["Camp", "A ou B."],
    water: ["Eau", "Son anneau d’Eau."],
    skill: ["Art de la guerre", "Son rang de compétence. Vide, 0."],
    wounds: ["Dés de blessures", "Ceux de toute la bataille. Ils se lancent selon le livre de base."],
    glory: ["Points de gloire", "Ceux de la table, des exploits et du MJ."],
    ranks: ["Rangs de gloire", "Ceux que donne la bannière ennemie."],
  }),
  rounds: labels("Tours", "Le jet d’opposition des généraux : une ligne par tour.", {
    turn: ["Tour", "1, 2, 3…"],
    rollA: ["Jet de A", ROLL],
    modifierA: ["Modificateur de A", MODIFIER],
    rollB: ["Jet de B", ROLL],
    modifierB: ["Modificateur de B", MODIFIER],
    rolledA: ["A obtient", ROLLED],
    carriedA: ["Exploits de A", CARRIED],
    totalA: ["Total de A", TOTAL],
    rolledB: ["B obtient", ROLLED],
    carriedB: ["Exploits de B", CARRIED],
    totalB: ["Total de B", TOTAL],
    fortuneA: ["Armée A", FORTUNE],
    fortuneB: ["Armée B", FORTUNE],
  }),
  entries: labels(
    "Journal",
    "Une ligne par personnage et par tour : son engagement et ce que lui réserve la table.",
    {
      character: ["Personnage", CHARACTER],
      turn: ["Tour", "Un numéro de la feuille Tours."],
      engagement: ["Engagement", "De l’arrière au front : soutien, désengagé, engagé ou première ligne."],
      die: ["Dé", "Le dé seul. Vide, il est tiré de la graine."],
      modifier: ["Modificateur", "Ce que le MJ ajoute ou retire."],
      rolled: ["Obtient", ROLLED],
      carried: ["Report", "Le −2 de qui a brisé les lignes au tour précédent."],
      total: [
        "Total",
        "Dé, Eau, Art de la guerre et modificateurs. Hors de 1 à 30, la ligne la plus proche s’applique.",
      ],
      fortune: ["Son armée", "Où en est son camp à ce tour."],
      wounds: ["Dés de blessures", "Ceux que donne la table."],
      glory: ["Gloire", "Celle que donne la table."],
      encounter: ["Événement", "Un duel se joue à part. Une opportunité se note dans Exploits."],
      deedsGlory: ["Gloire des exploits", "Celle de ses opportunités héroïques à ce tour."],
      extraGlory: ["Gloire en plus", "Celle qu’accorde le MJ : un duel, une opportunité de son cru."],
      woundsSoFar: ["Blessures cumulées", "Ses dés de blessures jusqu’à cette ligne."],
      glorySoFar: ["Gloire cumulée", "Ses points de gloire jusqu’à cette ligne."],
      key: ["Nom du jet", "Avec la graine, il fixe le dé, qui ne change donc pas au recalcul."],
    },
  ),
  deeds: labels(
    "Exploits",
    "Les opportunités héroïques et leur issue. Leurs effets passent seuls dans Tours et Journal.",
    {
      character: ["Personnage", CHARACTER],
      turn: ["Tour", "Le tour où elle se présente."],
      opportunity: ["Opportunité", "Le MJ la choisit. La feuille Catalogue les résume."],
      outcome: [
        "Issue",
        "« Inachevée » sert pour la bannière ennemie pas encore rapportée, ou perdue en chemin.",
      ],
      foeRank: ["Rang du rival", "Dans un duel, le rang de gloire de l’adversaire."],
      until: ["Dernier tour", "Si elle dure, le dernier tour où il la tient. Vide, jusqu’à la fin."],
      side: ["Camp", "Celui du personnage."],
      glory: ["Gloire", "Les points gagnés sur-le-champ."],
      ownGeneral: ["Son général", "À son prochain jet, ou à tous tant qu’elle dure."],
      enemyGeneral: ["Général ennemi", "À son prochain jet, ou à tous tant qu’elle dure."],
      nextRoll: ["Prochain jet", "À celui du personnage, au tour suivant."],
      gloryEachTurn: ["Gloire par tour", "Dès ce tour, et tant qu’elle dure."],
      gloryRanks: ["Rangs de gloire", "Des rangs entiers, non des points."],
      last: ["Compte jusqu’à", "Le dernier tour qu’elle affecte."],
    },
  ),
  table: labels(
    "Table",
    "Les trois premières lignes donnent la colonne, selon l’état de l’armée et l’engagement.",
    {
      total: ["Total", "Dé plus Eau plus Art de la guerre."],
      column: ["Colonne", "Dés de blessures, points de gloire et événement."],
    },
  ),
  cellOfTable: (dice, glory) => `blessures ${dice} · gloire ${glory}`,
  guide: labels("Catalogue", "Les 24 opportunités héroïques, en bref.", {
    opportunity: ["Opportunité", "Telle qu’elle s’écrit dans Exploits."],
    trial: ["Épreuve", "Elle se joue avec le livre de base."],
    reward: ["Effet", "En cas de succès, sauf mention contraire."],
  }),
  opportunities: {
    attackArchers: ["Une escarmouche contre les archers.", "2 de gloire ; général ennemi −5."],
    attackShugenja: [
      "Frapper un shugenja.",
      "3 de gloire ; général ennemi −5. Lui offrir la reddition vaut 2 d’honneur.",
    ],
    breakLines: [
      "2 à 4 samurai de rang 2.",
      "3 de gloire ; son général +3 ; son prochain jet −2. Passe en première ligne.",
    ],
    challenge: [
      "Duel contre un samurai de rang 2 ou 3.",
      "1 de gloire par rang de gloire du rival ; son général +2.",
    ],
    overwhelm: ["Avec son unité, un officier de rang 3 ou 4.", "Général ennemi −5."],
    ram: ["En mer : 1 à 4 samurai d’un rang de moins.", "1 de gloire. Passe en première ligne."],
    skirmish: ["Les ennemis que choisit le MJ.", "Son général +1."],
    madness: [
      "1 à 4 Souillés : de son rang en première ligne, d’un de moins s’il est engagé.",
      "1 de gloire. Échec : son général −3.",
    ],
    burnSails: [
      "En mer : un tir, au ND fixé par la distance.",
      "Général ennemi −3. Le navire est immobilisé.",
    ],
    clearShot: ["Un tir sur le chef ennemi, ND 30 au moins.", "4 de gloire ; général ennemi −5."],
    forTheEmpire: ["Un Égaré d’un rang de plus, ou un oni mineur.", "3 de gloire ; général ennemi −5."],
    gift: [
      "Aucune.",
      "Un rang de trait ou de compétence jusqu’à la fin. S’il compte dans le jet, mettez-le en modificateur.",
    ],
    guardGeneral: ["Le suivre jusqu’au bout ; le MJ fixe l’engagement.", "1 de gloire par tour."],
    rallyArchers: ["Éloquence/Intuition, ND 20.", "1 de gloire ; son général +5. Échec ou refus : −5."],
    ownBanner: ["Servir de cible, tour après tour.", "Son général +3 tant qu’il la tient."],
    twoGraves: [
      "Rejoindre l’engagement de l’ennemi, le trouver par un jet d’opposition, le vaincre en duel.",
      "Comme le défi en duel.",
    ],
    enemyBanner: [
      "Tuer le porteur et regagner le soutien, attaqué à chaque tour. Exclut toute autre opportunité.",
      "Général ennemi −5 tant qu’il la tient ; un rang de gloire à l’arrivée.",
    ],
    saveShip: ["En mer : mettre l’équipage à l’abri.", "3 de gloire."],
    defyDarkness: ["Un oni mineur.", "4 de gloire ; son général +3. Échec ou refus : −5."],
    joinBattle: [
      "Aucune. Depuis le soutien seulement.",
      "Devient désengagé et relance : ajoutez une ligne au même tour.",
    ],
    aloneAgainstAll: [
      "3 à 6 samurai d’un rang de moins (1 au minimum).",
      "3 de gloire si l’allié survit, et peut-être une Relation.",
    ],
    woundedEnemy: ["Regagner le soutien au plus vite.", "Rien, sinon un ennemi redevable."],
    woundedComrade: [
      "À chaque tour, 2 ou 3 ennemis de rang 1 ou 2. Exclut toute autre opportunité.",
      "1 de gloire par tour.",
    ],
    holdGround: [
      "Autant de samurai que les siens, plus 2 ; plus 4 en première ligne.",
      "2 de gloire s’il est engagé ; 4 en première ligne.",
    ],
  },
};
