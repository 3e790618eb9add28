import { endOf, writeRoute } from "../../game/roads";
import { DECISION_KINDS } from "../../game/state/decisions";
import { MOST_CUTS } from "../../rules/settlements";
import { spell } from "../../rules/words";
import { say } from "../catalogue";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";
import { problems } from "./problems";

const { number, signed, list, count } = phrasing("fr");
const tours = (turns: number) => count(turns, "tour", "tours");

const CUT_SHORT = {
  fight: " Un combat met fin à son voyage.",
  block: " Un barrage l’empêche de continuer.",
  card: " Une carte ralentit sa marche.",
};

export function warfareEvents({ place, house, who, whatever }: Names) {
  const order = ({ unit, slot, typed }: Facts<"orderVoid" | "orderFailed">) =>
    [unit && ` pour ${whatever(unit)}`, slot && `, Acción ${slot}`, typed && ` (« ${typed} »)`]
      .filter(Boolean)
      .join("");

  return {
    orderVoid: (event) => `Ordre nul${order(event)}. ${say(problems, event.problem).join(" ")}`,
    orderFailed: (event) => `Ordre inexécuté${order(event)}. ${say(problems, event.problem)[0]}`,
    targetAbsent: ({ unit, target }) =>
      `${whatever(unit)} ne trouve pas « ${target} », et son ordre reste sans effet.`,
    noMeeting: ({ unit, player }) =>
      `${who(unit)} ne rencontre aucune personnalité des ${house(player)}, et son ordre reste sans effet.`,
    overruled: ({ unit, slot, typed }) =>
      typed
        ? `Pour ${who(unit)}, le maître remplace l’Acción ${slot} par « ${typed} ».`
        : `Pour ${who(unit)}, le maître annule l’Acción ${slot}.`,
    sheetMissing: ({ player, missed, excused }) =>
      `Aucune fiche des ${house(player)} : toutes leurs unités se reposent. ` +
      (excused ? "L’absence est excusée." : `Ils ont manqué ${tours(missed)} sans excuse.`),
    decisionUnused: ({ decision: { kind, subject, value } }) =>
      `Décision du maître non appliquée : ${spell(DECISION_KINDS, kind)}, ${subject}${value && `, « ${value} »`}. Le cas ne s’est pas présenté, ou sa valeur est incomprise.`,

    marched: ({ unit, route, cutShort }) =>
      (route.length > 1
        ? `${who(unit)} quitte ${place(route[0] as number)} et atteint ${place(endOf(route))}${route.length > 2 ? ` par l’itinéraire ${writeRoute(route)}` : ""}.`
        : `${who(unit)} ne parvient pas à quitter ${place(endOf(route))}.`) +
      (cutShort ? CUT_SHORT[cutShort] : ""),
    held: ({ unit, station, from }) =>
      `Un barrage retient ${who(unit)} à ${place(station)} : sa seule issue est de regagner ${place(from)}.`,
    stopped: ({ unit, station, blocker }) => `${blocker} arrête ${who(unit)} à ${place(station)}.`,
    boarded: ({ unit, station, aboard }) =>
      `${who(unit)} ${aboard ? "embarque" : "débarque"} à ${place(station)}.`,
    castleGate: ({ unit, station, inside }) =>
      `${who(unit)} ${inside ? "entre au" : "sort du"} château, à ${place(station)}.`,
    joined: ({ unit, force }) => `${who(unit)} rejoint ${force}.`,
    left: ({ unit, force }) => `${who(unit)} quitte ${force}.`,
    armyFormed: ({ unit, troops }) => `L’armée ${unit} se forme avec ${list(troops)}.`,
    armyDissolved: ({ unit, survivor }) => `L’armée ${unit} est dissoute : il ne lui reste que ${survivor}.`,
    newGeneral: ({ unit, general }) => `${who(general)} prend le commandement de l’armée ${unit}.`,
    blockSet: ({ unit, station, besieging, pass }) =>
      (besieging === null
        ? `${unit} établit un poste de contrôle à ${place(station)}.`
        : `${unit} assiège ${place(besieging)} depuis ${place(station)}.`) +
      (pass.length > 0 ? ` Peuvent passer : ${list(pass.map((player) => `les ${house(player)}`))}.` : ""),
    blockLifted: ({ unit, besieging }) =>
      `${unit} lève ${besieging === null ? "son poste de contrôle" : `le siège devant ${place(besieging)}`}.`,
    noFight: ({ unit }) => `${who(unit)} ne trouve personne à combattre.`,

    trespass: ({ unit, owner, station, invasion }) =>
      invasion
        ? `Invasion ! ${unit}, des ${house(owner)}, entre sans papiers de voyage par ${place(station)}.`
        : `${unit}, des ${house(owner)}, entre sans papiers de voyage par ${place(station)}, sans doute par erreur.`,
    conquest: ({ unit, station, from, by }) =>
      `Les ${house(by)} conquièrent ${place(station)} avec ${unit}. ` +
      (from === null ? "La place était sans maître." : `La place était aux ${house(from)}.`),
    siegeHolds: ({ station, turns }) =>
      turns === 1
        ? `Le siège se referme sur ${place(station)}.`
        : `Le siège dure depuis ${tours(turns)} devant ${place(station)}.`,
    siegeOpen: ({ station }) =>
      `L’encerclement est incomplet devant ${place(station)} : ce tour ne compte pas comme un siège.`,
    siegeBroken: ({ station }) =>
      `Le siège est rompu devant ${place(station)}, et son compte repart de zéro.`,
    harvestCut: ({ station, cuts }) =>
      cuts === 0
        ? `À ${place(station)}, la prochaine récolte sera entière.`
        : `À ${place(station)}, la prochaine récolte perd déjà ${number((100 * cuts) / MOST_CUTS)} %.`,

    resupplyBegun: ({ unit, cost, turns }) =>
      `${unit} commence à se ravitailler : cela coûte ${number(cost)} koku et dure ${tours(turns)}.`,
    resupplied: ({ unit, strength }) =>
      strength < 100
        ? `${unit} se ravitaille et remonte à ${strength} % de sa force.`
        : `${unit} achève son ravitaillement et retrouve toute sa force.`,
    resupplyEnded: ({ unit }) => `${unit} cesse de se ravitailler, sans remboursement.`,
    trainingBegun: ({ station, design, cost, turns }) =>
      `${place(station)} commence à entraîner une troupe (${design}) : cela coûte ${number(cost)} koku et dure ${tours(turns)}.`,
    trained: ({ unit, station, design }) =>
      `Une troupe (${design}) est prête à ${place(station)}, sous le N° ${unit}.`,
    trainingLost: ({ station, design }) =>
      `La troupe (${design}) qui s’entraînait à ${place(station)} est perdue.`,
    harvest: ({ player, koku }) => `La récolte rapporte ${number(koku)} koku aux ${house(player)}.`,
    upkeep: ({ player, koku }) => `L’entretien coûte ${number(koku)} koku aux ${house(player)}.`,
    treasury: ({ player, before, after }) =>
      (before === after
        ? `Le trésor des ${house(player)} reste à ${number(after)} koku.`
        : `Le trésor des ${house(player)} passe de ${number(before)} à ${number(after)} koku (${signed(after - before)}).`) +
      (after < 0 ? " Ils sont endettés, et ne pourront rien payer avant de s’être acquittés." : ""),
  } satisfies Wordings;
}
