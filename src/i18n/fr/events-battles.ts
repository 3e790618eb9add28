import { endOf, writeRoute } from "../../game/roads";
import type { Reckoning, Role } from "../../rules/combat";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("fr");

type Side = Facts<"battle">[Role];

const blow = (striker: Side, struck: Side, lands: boolean) =>
  `l’attaque ${number(striker.attack)} ${lands ? "dépasse" : "ne dépasse pas"} la défense ${number(struck.defence)}.`;

/** R4: the first blow and, if it fails, the answer. */
const blows = ({ attacker, defender, winner }: Facts<"battle">) => [
  `${attacker.unit} frappe : ${blow(attacker, defender, winner === "attacker")}`,
  ...(winner === "attacker"
    ? []
    : [`${defender.unit} riposte : ${blow(defender, attacker, winner === "defender")}`]),
];

function sum({ mean, numbers, bonus, total }: Reckoning, terrain = 0): string {
  const terms = [
    numbers > 0 ? `${number(mean)} de moyenne + ${numbers} troupes` : `${number(mean)} de base`,
    ...(terrain ? [`${number(terrain)} de terrain`] : []),
    ...(bonus === terrain ? [] : [`${number(bonus - terrain)} de cartes`]),
  ];
  return numbers === 0 && terms.length === 1 ? number(total) : `${terms.join(" + ")} = ${number(total)}`;
}

const working = ({ unit, troops, attack, defence, terrain }: Facts<"battleWorking">[Role]) =>
  `${unit}${troops.length > 1 ? ` (${troops.join(", ")})` : ""} : attaque ${sum(attack)} ; défense ${sum(defence, terrain)}.`;

const DUELS = { iaijutsu: "de iaijutsu", kenjutsu: "de kenjutsu", magic: "magique" };

export function battleEvents({ place, house, who, margin }: Names) {
  const side = ({ unit, owner, attack, defence }: Side) =>
    `${unit}, des ${house(owner)}, avec ${number(attack)} en attaque et ${number(defence)} en défense`;
  const duellist = (one: Facts<"duelWorking">[Role]) => side({ ...one, unit: `${one.name} (${one.unit})` });

  function outcome({ winner, lost, attacker, defender }: Facts<"battle">): string {
    if (winner === "draw") return "Égalité : chaque camp perd la moitié de sa force et bat en retraite.";
    const [victor, loser] = winner === "attacker" ? [attacker, defender] : [defender, attacker];
    const cost = lost[winner] > 0 ? `${100 * lost[winner]} % de sa force` : "aucune";
    return (
      `${victor.unit} l’emporte, et ${loser.unit} tombe.\n` +
      `Pertes du vainqueur : ${cost} (attaque adverse ${number(loser.attack)}, sa défense ${number(victor.defence)} : écart de ${signed(margin(victor, loser))}).`
    );
  }

  return {
    battle: (event) =>
      [
        `Bataille à ${place(event.station)}.`,
        `Attaquant : ${side(event.attacker)}.`,
        `Défenseur : ${side(event.defender)}.`,
        ...blows(event),
        outcome(event),
      ].join("\n"),
    battleWorking: ({ station, attacker, defender }) =>
      [`Calcul de la bataille à ${place(station)}.`, working(attacker), working(defender)].join("\n"),
    troopDestroyed: ({ unit, station }) => `La troupe ${unit} est détruite à ${place(station)}.`,
    troopWeakened: ({ unit, strength }) => `La troupe ${unit} tombe à ${strength} % de sa force.`,
    personalityFell: ({ unit, name, owner, station, fate, by }) =>
      `${name} (${unit}), des ${house(owner)}, ` +
      {
        death: `meurt à ${place(station)}.`,
        escape: `tombe à ${place(station)}, mais parvient à fuir.`,
        capture: `tombe aux mains ${by === null ? "de l’ennemi" : `des ${house(by)}`} à ${place(station)}.`,
      }[fate],
    experienceGained: ({ units }) =>
      `${list(units.map(who))} ${units.length > 1 ? "gagnent" : "gagne"} 1 point d’expérience.`,
    retreated: ({ unit, route }) =>
      route.length > 1
        ? `${who(unit)} se replie sur ${place(endOf(route))} par l’itinéraire ${writeRoute(route)}.`
        : `${who(unit)} n’a pas de voie de retraite et reste à ${place(endOf(route))}.`,

    duel: ({ station, kind, challenger, challenged, winner }) =>
      `Duel ${DUELS[kind]} à ${place(station)} : ${challenger} défie ${challenged}. ` +
      (winner ? `${winner.unit}, des ${house(winner.owner)}, l’emporte.` : "Personne ne tombe."),
    duelWorking: ({ kind, attacker, defender }) =>
      [
        `Calcul du duel ${DUELS[kind]}.`,
        `Le premier coup revient à ${duellist(attacker)}.`,
        `Son adversaire est ${duellist(defender)}.`,
      ].join("\n"),
    duelRefused: ({ challenger, challenged }) => `${challenged} refuse le défi lancé par ${challenger}.`,
    yojimbo: ({ unit, emperor }) =>
      `L’Empereur (${emperor}) ne se bat pas : son yojimbo, ${unit}, le fait pour lui.`,
  } satisfies Wordings;
}
