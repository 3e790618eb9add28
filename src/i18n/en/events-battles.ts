import { endOf, writeRoute } from "../../game/roads";
import type { Reckoning, Role } from "../../rules/combat";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("en");

type Side = Facts<"battle">[Role];

const blow = (striker: Side, struck: Side, lands: boolean) =>
  `attack ${number(striker.attack)} ${lands ? "beats" : "does not beat"} defence ${number(struck.defence)}.`;

/** R4: the first blow and, if it fails, the answer. */
const blows = ({ attacker, defender, winner }: Facts<"battle">) => [
  `${attacker.unit} strikes: ${blow(attacker, defender, winner === "attacker")}`,
  ...(winner === "attacker"
    ? []
    : [`${defender.unit} strikes back: ${blow(defender, attacker, winner === "defender")}`]),
];

function sum({ mean, numbers, bonus, total }: Reckoning, terrain = 0): string {
  const terms = [
    numbers > 0 ? `mean ${number(mean)} + ${numbers} troops` : `base ${number(mean)}`,
    ...(terrain ? [`terrain ${number(terrain)}`] : []),
    ...(bonus === terrain ? [] : [`cards ${number(bonus - terrain)}`]),
  ];
  return numbers === 0 && terms.length === 1 ? number(total) : `${terms.join(" + ")} = ${number(total)}`;
}

const working = ({ unit, troops, attack, defence, terrain }: Facts<"battleWorking">[Role]) =>
  `${unit}${troops.length > 1 ? ` (${troops.join(", ")})` : ""}: attack ${sum(attack)}; defence ${sum(defence, terrain)}.`;

export function battleEvents({ place, house, who, margin }: Names) {
  const side = ({ unit, owner, attack, defence }: Side) =>
    `${unit}, of the ${house(owner)}, with attack ${number(attack)} and defence ${number(defence)}`;
  const duellist = (one: Facts<"duelWorking">[Role]) => side({ ...one, unit: `${one.name} (${one.unit})` });

  function outcome({ winner, lost, attacker, defender }: Facts<"battle">): string {
    if (winner === "draw") return "A draw: each side loses half its strength and retreats.";
    const [victor, loser] = winner === "attacker" ? [attacker, defender] : [defender, attacker];
    const cost = lost[winner] > 0 ? `${100 * lost[winner]}% of its strength` : "none";
    return (
      `${victor.unit} wins, and ${loser.unit} falls.\n` +
      `The victor’s losses: ${cost} (enemy attack ${number(loser.attack)}, own defence ${number(victor.defence)}: a difference of ${signed(margin(victor, loser))}).`
    );
  }

  return {
    battle: (event) =>
      [
        `Battle at ${place(event.station)}.`,
        `Attacker: ${side(event.attacker)}.`,
        `Defender: ${side(event.defender)}.`,
        ...blows(event),
        outcome(event),
      ].join("\n"),
    battleWorking: ({ station, attacker, defender }) =>
      [`The working of the battle at ${place(station)}.`, working(attacker), working(defender)].join("\n"),
    troopDestroyed: ({ unit, station }) => `Troop ${unit} is destroyed at ${place(station)}.`,
    troopWeakened: ({ unit, strength }) => `Troop ${unit} is left at ${strength}% of its strength.`,
    personalityFell: ({ unit, name, owner, station, fate, by }) =>
      `${name} (${unit}), of the ${house(owner)}, ` +
      {
        death: `dies at ${place(station)}.`,
        escape: `falls at ${place(station)}, but escapes.`,
        capture: `is captured by the ${by === null ? "enemy" : house(by)} at ${place(station)}.`,
      }[fate],
    experienceGained: ({ units }) =>
      `${list(units.map(who))} ${units.length > 1 ? "gain" : "gains"} 1 point of experience.`,
    retreated: ({ unit, route }) =>
      route.length > 1
        ? `${who(unit)} retreats to ${place(endOf(route))} by the route ${writeRoute(route)}.`
        : `${who(unit)} has no way to retreat and stays at ${place(endOf(route))}.`,

    duel: ({ station, kind, challenger, challenged, winner }) =>
      `A duel of ${kind} at ${place(station)}: ${challenger} challenges ${challenged}. ` +
      (winner ? `${winner.unit}, of the ${house(winner.owner)}, wins.` : "Neither falls."),
    duelWorking: ({ kind, attacker, defender }) =>
      [
        `The working of the duel of ${kind}.`,
        `First to strike is ${duellist(attacker)}.`,
        `The other is ${duellist(defender)}.`,
      ].join("\n"),
    duelRefused: ({ challenger, challenged }) => `${challenged} refuses the challenge of ${challenger}.`,
    yojimbo: ({ unit, emperor }) => `The Emperor (${emperor}) does not fight: his yojimbo, ${unit}, does.`,
  } satisfies Wordings;
}
