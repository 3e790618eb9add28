import type { DataProblem, Thing } from "../../game/audit";
import type { Advice, Catalogue } from "../catalogue";

const OF_A: Record<Thing, string> = {
  player: "de joueur",
  station: "de station",
  settlement: "de localité à la station",
  unit: "d’unité",
  troop: "de troupe",
  army: "d’armée",
  personality: "de personnalité",
  block: "de barrage ni de siège tenu par",
  design: "au catalogue de troupe",
  card: "dans le paquet de carte",
  mission: "dans la liste de mission",
};

const figure = (value: number) => value.toLocaleString("fr");

function bounds(least: number | null, most: number | null): string {
  if (least === null) return "";
  return most === null ? ` à partir de ${least}` : ` de ${least} à ${most}`;
}

export const audit: Catalogue<DataProblem, Advice> = {
  blank: () => ["Cette donnée manque.", "Remplissez la cellule."],
  outOfRange: ({ value, least, most, whole }) => [
    `${figure(value)} ne convient pas ici.`,
    `Saisissez un nombre${whole ? " entier" : ""}${bounds(least, most)}.`,
  ],
  aboveScale: ({ value, most }) => [
    `${figure(value)} dépasse l’échelle, qui s’arrête à ${most}.`,
    "Baissez cette valeur, sauf si c’est voulu. Le tour l’utilisera telle quelle.",
  ],
  duplicate: ({ name }) => [
    `« ${name} » figure déjà sur une ligne précédente.`,
    "Modifiez l’un des deux ou supprimez la ligne en trop.",
  ],
  repeated: () => ["Cette ligne en répète une autre.", "Vous pouvez la supprimer."],
  unknown: ({ thing, name }) => [
    `Il n’y a pas ${OF_A[thing]} « ${name} ».`,
    "Corrigez la cellule ou ajoutez la ligne manquante dans sa feuille.",
  ],
  forgotten: ({ thing, name }) => [
    `Il n’y a plus ${OF_A[thing]} « ${name} ».`,
    "C’est une trace des tours passés : corrigez-la ou supprimez la ligne.",
  ],
  notOwn: ({ name, player }) => [
    `« ${name} » n’appartient pas à ${player}.`,
    "Changez de joueur ou choisissez quelque chose qui lui appartient.",
  ],
  samePlayer: ({ player }) => [`${player} figure des deux côtés.`, "Saisissez un autre joueur."],
  unlistable: ({ name }) => [
    `« ${name} » contient une virgule, un point-virgule ou un saut de ligne.`,
    "Retirez-les : les joueurs s’en servent pour séparer les noms d’une liste.",
  ],

  badDeadline: ({ text }) => [
    `« ${text} » n’est pas une date avec une heure.`,
    "Écrivez l’échéance sous la forme 2027-01-08 23:59, ou laissez-la vide.",
  ],
  badTimeZone: ({ text }) => [
    `Le fuseau horaire « ${text} » est inconnu.`,
    "Saisissez par exemple Europe/Paris ou America/Montreal.",
  ],
  badEmail: ({ text }) => [
    `« ${text} » ne ressemble pas à une adresse électronique.`,
    "Saisissez une seule adresse, sans espace, ou laissez la cellule vide.",
  ],

  noPlayers: () => ["La campagne n’a aucun joueur.", "Ajoutez-en au moins un."],
  tooManyPlayers: ({ most }) => [
    `La campagne dépasse la limite de ${most} joueurs.`,
    "Répartissez-les en plusieurs campagnes.",
  ],
  badPlayerId: ({ text, most }) => [
    `« ${text} » ne peut pas être un nom de joueur, car il sert à nommer ses fichiers.`,
    `Utilisez un mot d’au plus ${most} lettres, chiffres ou tirets qui commence par une lettre, comme leon.`,
  ],
  reservedId: ({ text }) => [
    `Dans un ordre, « ${text} » serait pris pour un code ou pour un autre mot du jeu.`,
    "Donnez un autre nom au joueur, celui de sa famille par exemple.",
  ],
  badLetters: ({ text }) => [
    `« ${text} » n’est pas une paire de lettres.`,
    "Saisissez l’initiale du clan et celle de la famille, comme la.",
  ],
  sharedLetters: ({ letters, other }) => [
    `${other} utilise aussi les lettres « ${letters} » : les deux partageront leur numérotation.`,
    "Donnez-en d’autres à l’un d’eux pour distinguer leurs codes.",
  ],
  noPersonalities: ({ player }) => [
    `${player} n’a plus aucune personnalité.`,
    "Ajoutez-en une ou marquez ce joueur comme éliminé.",
  ],
  wrongDaimyo: ({ expected }) => [
    `Le daimyo est la personnalité qui a le plus de gloire, soit ${expected}.`,
    `Saisissez ${expected}, ou vérifiez la gloire de chacune.`,
  ],
  titleTaken: ({ other }) => [`${other} porte déjà ce titre.`, "Supprimez l’une des deux lignes."],

  roadToItself: ({ station }) => [
    `La route part de la station ${station} et y revient.`,
    "Changez l’une de ses extrémités ou supprimez la ligne.",
  ],
  isolated: ({ station }) => [
    `Aucune route, terrestre ou maritime, ne mène à la station ${station}.`,
    "Reliez-la à une autre station.",
  ],
  cutOff: ({ station, stations }) => [
    `La station ${station} fait partie d’un groupe de ${stations} coupé du reste de la carte.`,
    "Ajoutez une route terrestre ou maritime pour le relier.",
  ],
  noIncome: ({ temple }) =>
    temple
      ? [
          "La table des règles ne donne pas de revenu pour un temple.",
          "Saisissez les koku qu’il rapporte par an.",
        ]
      : [
          "La table des règles ne prévoit pas de capitale pauvre.",
          "Saisissez les koku qu’elle rapporte par an, ou changez sa richesse.",
        ],

  badCode: ({ text }) => [
    `« ${text} » n’est pas un code.`,
    "Saisissez deux lettres et un nombre, comme la7.",
  ],
  codeTaken: ({ unit, other }) => [
    `Le code ${unit} est en double : ${other} existe déjà.`,
    "Donnez-lui un numéro libre. Troupes, armées et personnalités partagent leur numérotation, et les majuscules ne comptent pas.",
  ],
  codeStyle: ({ unit, expected }) => [
    `Le code « ${unit} » s’écrit ${expected}.`,
    "Corrigez-le : seules les armées commencent par une majuscule, sans espace ni zéro devant le numéro.",
  ],
  badStrength: ({ value }) => [
    `Une troupe ne peut pas avoir ${figure(value)} % de ses effectifs.`,
    "Saisissez 100, 75, 50 ou 25. Si elle est détruite, supprimez sa ligne.",
  ],
  needlessResupply: ({ most }) => [
    "C’est plus de tours de ravitaillement qu’il n’en faut à cette troupe.",
    `Saisissez ${most}, ou vérifiez ses effectifs.`,
  ],
  noCastle: ({ station }) => [
    `Il n’y a pas de château à la station ${station}.`,
    "Sortez l’unité du château, ou donnez-en un à la localité.",
  ],
  noSea: ({ station }) => [
    `L’unité est embarquée, mais aucune route maritime ne part de la station ${station}.`,
    "Débarquez-la ou changez sa station.",
  ],
  aboardInCastle: () => [
    "L’unité est à la fois embarquée et dans un château.",
    "Ne gardez que l’un des deux.",
  ],

  smallArmy: ({ army, troops }) => [
    `L’armée ${army} ${troops === 0 ? "n’a aucune troupe" : "n’a qu’une troupe"} ; il en faut au moins deux.`,
    "Ajoutez-lui des troupes ou dissolvez-la.",
  ],
  apart: ({ other, station }) => [
    `Cette unité doit être avec ${other}, qui se trouve à la station ${station}.`,
    "Placez-les à la même station ou séparez-les.",
  ],
  outOfStep: ({ other }) => [
    `Cette unité accompagne ${other}, mais une seule des deux est embarquée ou dans le château.`,
    "Mettez la même valeur aux deux ou séparez-les.",
  ],
  otherClan: ({ other }) => [
    `${other} est d’un autre clan.`,
    "Séparez-les : seules les familles d’un même clan peuvent s’unir.",
  ],
  noGeneral: ({ army }) => [
    `L’armée ${army} n’a pas de général.`,
    "Saisissez le code d’une personnalité qui mène l’une de ses troupes.",
  ],
  generalOutside: ({ general, army }) => [
    `${general} ne mène aucune troupe de ${army}.`,
    "Placez-le à la tête de l’une d’elles ou choisissez un autre général.",
  ],
  twoLeaders: ({ troop, other }) => [
    `La troupe ${troop} est déjà menée par ${other}.`,
    "Ne laissez qu’une personnalité par troupe.",
  ],
  barred: ({ troop, bar }) => [
    bar === "horse"
      ? `${troop} est de la cavalerie, et cette personnalité n’a pas de cheval.`
      : `Cette personnalité ne peut pas mener ${troop} : un bushi ne commande pas des shugenja, ni l’inverse.`,
    "Choisissez une autre troupe ou un autre chef.",
  ],
  captiveLeads: () => [
    "Une personnalité captive ne peut pas mener une troupe.",
    "Libérez-la ou laissez cette cellule vide.",
  ],

  notAForce: ({ unit }) => [
    `${unit} ne peut tenir ni barrage ni siège.`,
    "Saisissez le code d’une armée ou d’une troupe isolée.",
  ],
  notAdjacent: ({ unit, station }) => [
    `${unit} n’est pas sur une station voisine de la ${station}.`,
    "Rapprochez l’unité ou supprimez le siège.",
  ],
  ownSiege: ({ station }) => [
    `La localité ${station} appartient au joueur qui l’assiège.`,
    "Supprimez le siège, ou laissez cette cellule vide pour en faire un barrage.",
  ],

  nobodyTrains: ({ name }) => [
    `« ${name} » n’est ni un joueur, ni une famille, ni un clan : personne ne peut entraîner cette troupe.`,
    "Corrigez le nom, ou laissez-le vide pour l’ouvrir à tous.",
  ],
  overTraining: ({ station, most }) => [
    `La localité ${station} entraîne plus de troupes qu’elle ne le peut (${most}).`,
    "Déplacez cet entraînement vers une autre localité ou supprimez-le.",
  ],

  idleCard: () => [
    "Cette carte n’a ni effet ni texte.",
    "Choisissez un effet, ou décrivez ce qu’elle fait pour en juger vous-même.",
  ],
  twoPlaces: () => [
    "La carte est à la fois sur une unité et sur une localité.",
    "Laissez vide l’une des deux cellules.",
  ],
  slotTaken: ({ unit, other }) => [
    `${unit} a déjà « ${other} » à l’emplacement qu’il faut à cette carte.`,
    "Donnez-la à une autre unité, ou laissez la cellule vide pour la garder en main.",
  ],
  settlementFull: ({ station, most }) => [
    `La localité ${station} a déjà ses ${most} cartes.`,
    "Placez-la ailleurs, ou laissez la cellule vide pour la garder en main.",
  ],
};
