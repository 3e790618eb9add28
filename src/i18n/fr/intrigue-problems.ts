import type { IntrigueProblem } from "../../game/problems";
import { OFFICES, PACT_KINDS } from "../../game/state/court";
import { RANGES } from "../../rules/cards";
import { spell } from "../../rules/words";
import type { Advice, Catalogue } from "../catalogue";
import { phrasing } from "../phrasing";

const { number, list } = phrasing("fr");

export const intrigueProblems: Catalogue<IntrigueProblem, Advice> = {
  personalitiesOnly: () => ["Seule une personnalité le fait.", "Donnez l’ordre à l’une d’elles."],
  notPersonality: ({ unit }) => [`${unit} n’est pas une personnalité.`, "Nommez-en une."],
  notTroop: ({ unit }) => [`${unit} n’est pas une troupe.`, "Nommez-en une."],
  cardElsewhere: ({ card, station }) => [
    `« ${card} » n’est pas à l’étape ${station}.`,
    "Une carte ne change de mains que là où est son porteur.",
  ],
  eventStaysInHand: ({ card }) => [
    `« ${card} » est un événement et reste en main.`,
    "Toute unité peut la jouer avec « Jugar carta ».",
  ],
  notForSettlements: ({ card }) => [
    `« ${card} » ne se pose pas sur une localité.`,
    "Seules les cartes de défense continues le peuvent.",
  ],
  settlementFull: () => ["La localité a déjà deux cartes.", "Donnez-en d’abord une à une unité sur place."],
  notHeld: ({ card }) => [
    `L’unité ne porte pas « ${card} ».`,
    "Donnez-la dans la colonne Cartas, ou faites-la jouer par son porteur.",
  ],
  cardIsPassive: ({ card }) => [`« ${card} » agit dès qu’on la porte.`, "Inutile de la jouer."],
  needsShugenja: ({ card }) => [`« ${card} » est de la magie.`, "Un shugenja doit la jouer."],
  onlyMagicIsSecret: ({ card }) => [
    `« ${card} » n’est pas de la magie, seule à se jouer en secret.`,
    "Utilisez « Jugar carta ».",
  ],
  tooLittleDiplo: ({ card, needed, diplo }) => [
    `« ${card} » demande Diplo ${needed} et l’unité a ${diplo}.`,
    "Donnez-la à un meilleur diplomate.",
  ],
  outOfRange: ({ card, range, station }) => [
    `« ${card} » (portée : ${spell(RANGES, range)}) n’atteint pas l’étape ${station}.`,
    "Approchez-vous d’abord, et jouez-la en Acción 2.",
  ],
  onlyObjectsTravel: ({ card }) => [
    `« ${card} » n’est pas un objet.`,
    "Les autres cartes se remettent en personne, avec « Regalar ».",
  ],
  pigeonCarriesNothing: () => [
    "Un pigeon ne porte pas de cadeau.",
    "Envoyez un messager ou une personnalité.",
  ],
  pigeonOverSea: ({ from, to }) => [
    `De ${from} à ${to}, c’est la mer, que les pigeons ne traversent pas.`,
    "Envoyez un messager, ou passez par la terre.",
  ],
  letterOrigin: ({ station }) => [
    `Vous n’avez ni localité ni personnalité en ${station}.`,
    "Partez d’un lieu où vous en avez.",
  ],
  textTooLong: ({ most }) => [
    `Le texte dépasse ${number(most)} caractères.`,
    "Raccourcissez-le, ou faites-en plusieurs lettres.",
  ],
  addressInText: () => [
    "Le texte contient une adresse électronique.",
    "Retirez-la : les joueurs ne s’écrivent que par le maître.",
  ],
  severalPlayers: ({ typed, players }) => [
    `« ${typed} » désigne plusieurs joueurs : ${list(players)}.`,
    "N’en nommez qu’un.",
  ],
  eliminated: ({ player }) => [`${player} n’est plus en jeu.`, "Nommez un autre joueur."],
  pactExists: ({ kind, player }) => [
    `Déjà en vigueur avec ${player} : ${spell(PACT_KINDS, kind)}.`,
    "Effacez l’ordre.",
  ],
  noSuchPact: ({ kind, player }) => [
    `Pas en vigueur avec ${player} : ${spell(PACT_KINDS, kind)}.`,
    "Effacez l’ordre.",
  ],
  threeEnemies: () => ["Vous avez déjà déclaré trois ennemis.", "Effacez l’ordre."],
  objectiveFixed: ({ objective }) => [
    `Vous avez choisi l’objectif ${objective}, pour de bon.`,
    "Effacez l’ordre.",
  ],
  objectiveBarred: ({ objective }) => [
    `L’objectif ${objective} est fermé à votre clan, ou vous avez déjà ce titre.`,
    "Choisissez-en un autre.",
  ],
  missionAnswered: ({ mission }) => [`Vous avez déjà répondu à « ${mission} ».`, "Effacez l’ordre."],
  needsOffice: ({ offices }) => [
    `Il faut un titre : ${offices.map((office) => spell(OFFICES, office)).join(" ou ")}.`,
    "Effacez l’ordre.",
  ],
  notVassal: ({ player }) => [
    `${player} n’est pas de votre clan.`,
    "Un champion ne commande qu’aux familles de son clan.",
  ],
  wrongRank: ({ player }) => [
    `Le rang de ${player} ne le permet pas.`,
    "Voyez son rang dans la liste des joueurs.",
  ],
  demandRepeated: ({ player }) => [
    `Vous adressez déjà cette exigence à ${player} ce tour-ci.`,
    "Gardez la seconde pour un autre tour.",
  ],
  noEmerald: () => ["Il n’y a pas de Champion d’Émeraude.", "Effacez l’ordre."],
  notTheirs: ({ typed, player }) => [
    `À votre connaissance, « ${typed} » n’est pas une localité de ${player}.`,
    "Nommez-en une.",
  ],
  clanExists: ({ clan }) => [`Il y a déjà un clan « ${clan} ».`, "Écrivez un autre nom en détail."],
  playedTooLate: ({ card }) => [
    `En Acción 2, « ${card} » arrive après marches et combats.`,
    "Jouez-la en Acción 1.",
  ],
  cardsInHand: ({ cards }) => [
    `Restent à répartir : ${list(cards)}.`,
    "Écrivez chaque carte dans la colonne Cartas de son futur porteur.",
  ],
  addresseeUnknownThere: ({ player, station }) => [
    `Vous ne connaissez à ${player} ni localité ni personnalité en ${station}.`,
    "S’il n’y a personne, la lettre est perdue.",
  ],
  unanswered: () => [
    "Sans réponse, la proposition vaut refus, avec sa peine éventuelle.",
    "Écrivez « aceptar » ou « rechazar ».",
  ],
};
