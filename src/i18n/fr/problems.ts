import type { Noun, Problem } from "../../game/problems";
import { UNIT_VERBS } from "../../game/orders/verbs";
import { writeRoute } from "../../game/roads";
import { MONTHS } from "../../rules/calendar";
import type { Slot } from "../../rules/cards";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";
import { intrigueProblems } from "./intrigue-problems";

const { number, list, count } = phrasing("fr");

/** What is asked for, and how to write it. */
const NOUNS: Record<Noun, Advice> = {
  action: ["une action", "Choisissez-en une dans la liste déroulante."],
  unit: ["une de vos unités", "Écrivez son N° tel qu’il figure dans vos feuilles."],
  player: ["un joueur", "Écrivez le joueur, sa famille ou son clan."],
  foe: ["un ennemi", "Écrivez le N° d’une unité, un joueur ou « cualquiera »."],
  station: ["une étape de la carte", "Écrivez son numéro."],
  route: ["un itinéraire", "Écrivez toutes les étapes, départ compris : 12-13-14."],
  design: ["une troupe de votre catalogue", "Écrivez son nom ; séparez-en plusieurs par des virgules."],
  attribute: ["un attribut", "Écrivez par exemple : At+2, Def. La gloire et l’entretien ne s’achètent pas."],
  answer: ["une réponse", "Écrivez « aceptar » ou « rechazar »."],
  number: ["un nombre", "Écrivez-le en chiffres, sans séparateur de milliers."],
  card: ["une de vos cartes", "Écrivez son nom tel qu’il figure dans vos cartes."],
  goods: [
    "une chose à remettre",
    "Écrivez une somme de koku, une de vos cartes ou une mission non acceptée.",
  ],
  price: ["un prix", "Écrivez la carte ou la mission et son prix : Katana por 10 koku."],
  mission: ["une de vos missions", "Écrivez son nom."],
  duel: ["un genre de duel", "Écrivez « iaijutsu », « kenjutsu » ou « magia »."],
  courier: ["un mode d’envoi", "Écrivez « paloma », « mensajero » ou « personalidad »."],
  text: ["le texte", "Écrivez-le dans cette cellule."],
  code: ["le N° d’une unité", "Ce sont deux lettres et un nombre : gd7."],
  objective: ["un objectif de la règle", "Écrivez son numéro, de 1 à 10."],
  proposal: ["une proposition en cours", "Répondez sur la ligne de la proposition."],
};

const SLOTS: Record<Slot, string> = {
  attack: "d’attaque",
  defence: "de défense",
  movement: "de mouvement",
  diplomacy: "de diplomatie",
};

const RETYPE = "Retapez-le précédé d’une apostrophe : '3-4.";

export const problems: Catalogue<Problem, Advice> = {
  ...intrigueProblems,

  missing: ({ noun }) => [`Il manque ${NOUNS[noun][0]}.`, NOUNS[noun][1]],
  unknown: ({ noun, typed, suggestion }) => [
    `« ${typed} » n’est pas ${NOUNS[noun][0]}.`,
    suggestion ? `Vouliez-vous dire « ${suggestion} » ?` : NOUNS[noun][1],
  ],
  routeIsDate: ({ typed }) => [`Le tableur a changé l’itinéraire en date (${typed}).`, RETYPE],
  routeIsDecimal: ({ typed }) => [`Le tableur a changé l’itinéraire en nombre décimal (${typed}).`, RETYPE],
  routeTooShort: ({ typed, station }) => [
    `« ${typed} » n’est qu’une étape.`,
    `Écrivez tout l’itinéraire, à partir de ${station}.`,
  ],
  repeatedRow: ({ typed }) => [`${typed} a plusieurs lignes.`, "N’en gardez qu’une."],
  unreadableCell: ({ cell }) => [
    `La cellule ${cell} n’a pas pu être lue.`,
    "Saisissez sa valeur, sans formule ni cellules fusionnées.",
  ],

  illegalPair: ({ first, second }) => [
    `« ${spell(UNIT_VERBS, first)} » et « ${spell(UNIT_VERBS, second)} » ne vont pas dans un même tour.`,
    "Associez un mouvement à une attaque, à une action spéciale ou à un mouvement d’un autre genre ; ou deux actions spéciales différentes.",
  ],
  insideForce: ({ unit, force }) => [
    `${unit} suit ${force} et n’agit pas à part.`,
    `Donnez l’ordre à ${force}, ou utilisez d’abord « Separarse ».`,
  ],
  newArmyActsSecond: ({ unit }) => [
    `L’armée formée autour de ${unit} n’a que l’Acción 2.`,
    "Passez cet ordre en Acción 2.",
  ],
  captive: ({ unit }) => [`${unit} est en captivité.`, "Effacez l’ordre."],
  unitGone: ({ unit }) => [`${unit} n’existe plus à ce moment.`, "Donnez l’ordre à l’unité qui reste."],
  afterDraw: () => ["Après une égalité, on n’agit plus de ce tour.", "Redonnez l’ordre au prochain tour."],
  forcesOnly: () => ["Une personnalité seule ne le peut pas.", "Donnez l’ordre à une troupe ou à une armée."],
  routeStartsElsewhere: ({ start, station }) => [
    `L’itinéraire part de ${start}, mais l’unité est en ${station}.`,
    `Faites-le partir de ${station}.`,
  ],
  noRoad: ({ from, to, medium, detour }) => [
    `Aucune ${medium === "sea" ? "route maritime" : "route"} ne relie ${from} à ${to}.`,
    detour && detour.length > 1
      ? `Écrivez chaque étape ; le plus court est ${writeRoute(detour)}.`
      : "Cherchez un autre itinéraire sur la carte.",
  ],
  wrongMedium: ({ from, to, aboard }) =>
    aboard
      ? [
          `De ${from} à ${to}, on va par la terre, et l’unité est embarquée.`,
          "Utilisez « Desembarcar » en Acción 1.",
        ]
      : [`De ${from} à ${to}, on va par la mer.`, "Utilisez « Embarcar » en Acción 1, dans un port."],
  routeTooLong: ({ steps, mov, month }) => [
    `L’itinéraire compte ${count(steps, "étape", "étapes")} et ce mois-ci (${spell(MONTHS, month)}) l’unité peut en faire ${mov}.`,
    mov > 0 ? `Retirez ${count(steps - mov, "étape", "étapes")} à la fin.` : "Effacez l’ordre.",
  ],
  inCastle: () => ["L’unité est dans le château.", "Utilisez « Salir del castillo » en Acción 1."],
  noMovLeft: ({ mov }) => [
    `Cela coûte 1 Mov, et il ne reste rien de celui du mois (${mov}).`,
    "Raccourcissez l’itinéraire ou attendez un tour.",
  ],
  noSeaRoute: ({ station }) => [
    `Aucune route maritime ne part de l’étape ${station}.`,
    "Rejoignez d’abord un port.",
  ],
  aboard: () => ["L’unité est embarquée.", "Effacez l’ordre ou débarquez d’abord."],
  ashore: () => ["L’unité est déjà à terre.", "Effacez l’ordre."],
  noOwnCastle: ({ station }) => [
    `Vous n’avez pas de château à l’étape ${station}.`,
    "Rejoignez d’abord un de vos châteaux.",
  ],
  alreadyInCastle: () => ["L’unité est déjà dans le château.", "Effacez l’ordre."],
  notInCastle: () => ["L’unité n’est pas dans un château.", "Effacez l’ordre."],
  apart: ({ other, here, there }) => [
    `À ce moment, l’unité est en ${here} et ${other} en ${there}.`,
    "Elles doivent être à la même étape.",
  ],
  oneAboard: ({ other }) => [
    `De cette unité et de ${other}, une seule est embarquée.`,
    "Embarquez ou débarquez d’abord l’une des deux.",
  ],
  alreadyJoined: ({ other }) => [
    `${other} fait déjà partie de cette unité.`,
    "Nommez une autre troupe ou armée.",
  ],
  joinsForcesOnly: ({ other }) => [
    `${other} est une personnalité.`,
    "Donnez l’ordre à la personnalité, en nommant la troupe qu’elle mènera.",
  ],
  otherClan: ({ other }) => [
    `${other} est d’un autre clan.`,
    "Une armée ne réunit que des familles d’un même clan.",
  ],
  alreadyLed: ({ troop, leader }) => [`${leader} mène déjà ${troop}.`, "Choisissez une troupe sans chef."],
  needsHorse: ({ troop }) => [
    `${troop} est de la cavalerie et la personnalité est à pied.`,
    "Choisissez une troupe à pied.",
  ],
  wrongSchool: ({ troop }) => [
    `Elle ne peut mener ${troop} : bushi et shugenja ne se mêlent pas.`,
    "Choisissez une troupe de son type, ou une spéciale.",
  ],
  noTroopToLead: ({ army }) => [
    `${army} n’a plus de troupe qu’elle puisse mener.`,
    "Choisissez une autre troupe ou armée.",
  ],
  nothingToLeave: () => [
    "Elle ne fait pas partie d’une autre unité.",
    "Donnez l’ordre à la troupe ou à la personnalité qui se sépare.",
  ],
  loneTroopsOnly: () => ["Seule une troupe isolée se ravitaille.", "Détachez d’abord la troupe affaiblie."],
  fullStrength: () => ["La troupe est au complet.", "Effacez l’ordre."],
  alreadyResupplying: ({ turns }) => [
    `Elle se ravitaille déjà, pour encore ${count(turns, "tour", "tours")}.`,
    "Inutile de répéter l’ordre.",
  ],
  notInClanSettlement: ({ station }) => [
    `L’étape ${station} n’est pas une localité de votre clan.`,
    "Menez-y d’abord la troupe.",
  ],
  cannotPay: ({ cost, koku }) => [
    `Cela coûte ${number(cost)} koku, et le trésor en compte alors ${number(koku)}.`,
    "Retirez cette dépense ou une précédente.",
  ],
  ownSide: ({ typed }) => [
    `« ${typed} » est de votre propre famille.`,
    "Nommez un autre joueur ou une de ses unités.",
  ],
  noSettlement: ({ station }) => [
    `Il n’y a pas de localité à l’étape ${station}.`,
    "Écrivez le numéro de la localité.",
  ],
  ownSettlement: ({ station }) => [`La localité ${station} est à vous.`, "Choisissez celle d’un autre."],
  notNextTo: ({ station, settlement, neighbours }) => [
    `L’étape ${station} ne touche pas ${settlement}.`,
    `Le siège se tient depuis ${list(neighbours)}.`,
  ],
  nothingToLift: () => ["L’unité n’a ni siège ni barrage à lever.", "Effacez l’ordre."],
  tooLittleExperience: ({ spent, xp }) => [
    `Elle dépense ${spent} d’expérience et en a ${xp}.`,
    "Achetez moins de points.",
  ],
  aboveTen: ({ attribute, value }) => [
    `${spell(ATTRIBUTES, attribute)} monterait à ${number(value)}, et le maximum est 10.`,
    "Choisissez un autre attribut.",
  ],
  lacksAttribute: ({ attribute }) => [
    `Les troupes n’ont pas d’${spell(ATTRIBUTES, attribute)}.`,
    "Choisissez un autre attribut.",
  ],
  armyHasNoExperience: () => [
    "L’expérience est à chaque troupe, pas à l’armée.",
    "Dépensez-la sur la ligne de la troupe.",
  ],
  trainingFull: ({ asked, free }) => [
    `Vous demandez ${count(asked, "troupe", "troupes")} et il y a de la place pour en former ${free}.`,
    "Demandez-en moins, ou formez-les ailleurs.",
  ],
  slotTaken: ({ card, slot, holder }) => [
    `${holder} porte déjà « ${card} » comme carte ${SLOTS[slot]}.`,
    "Donnez d’abord cette carte à une autre unité, ou choisissez un autre porteur.",
  ],

  cellIgnored: ({ typed }) => [
    `Cette action n’utilise pas la cellule : « ${typed} » ne compte pas.`,
    "Effacez-la ou changez d’action.",
  ],
  noPapers: ({ station, owner }) => [
    `L’étape ${station} est sur les terres de ${owner}, dont vous n’avez pas les papiers.`,
    "Vous pouvez entrer, mais il le saura.",
  ],
  heldByBlock: ({ from }) => [
    `Un barrage retient l’unité : tant qu’il tient, elle ne peut que revenir en ${from}.`,
    "Reculez, attaquez ou obtenez le passage.",
  ],
  leavesBlock: () => [
    "En partant, elle lève son siège ou son barrage.",
    "Pour le garder, ne la déplacez pas.",
  ],
  endsResupply: () => [
    "En partant, elle cesse de se ravitailler, sans remboursement.",
    "Pour la laisser finir, ne la déplacez pas.",
  ],
  neverSeen: ({ unit }) => [
    `Vous ne savez rien de ${unit}.`,
    "Vérifiez le N° : si elle n’est pas là, l’ordre reste sans effet.",
  ],
  defendsFromNobody: () => [
    "Sans cible, « Defender » ne déclare rien ; toute unité attaquée se défend.",
    "Pour barrer la route à quelqu’un, nommez-le ou écrivez « cualquiera ».",
  ],
  ringIncomplete: ({ settlement, open }) => [
    `Vos forces laissent le siège de ${settlement} ouvert en ${list(open)}.`,
    "Il ne compte que si quelqu’un le tient aussi de là.",
  ],
  noGeneral: ({ army }) => [
    `L’armée ${army} n’a pas de général.`,
    "Joignez une personnalité à l’une de ses troupes.",
  ],
  upkeepShortfall: ({ koku }) => [
    `L’entretien se paie ce mois-ci et il vous manquera ${number(koku)} koku.`,
    "Dépensez moins, ou le trésor sera négatif.",
  ],
};
