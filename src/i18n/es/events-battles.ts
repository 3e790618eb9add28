import { endOf, writeRoute } from "../../game/roads";
import type { Reckoning, Role } from "../../rules/combat";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("es");

type Side = Facts<"battle">[Role];

const blow = (striker: Side, struck: Side, lands: boolean) =>
  `su ataque de ${number(striker.attack)} ${lands ? "supera" : "no supera"} la defensa de ${number(struck.defence)}.`;

/** R4: the first blow and, if it fails, the answer. */
const blows = ({ attacker, defender, winner }: Facts<"battle">) => [
  `Golpea ${attacker.unit}: ${blow(attacker, defender, winner === "attacker")}`,
  ...(winner === "attacker"
    ? []
    : [`Responde ${defender.unit}: ${blow(defender, attacker, winner === "defender")}`]),
];

function sum({ mean, numbers, bonus, total }: Reckoning, terrain = 0): string {
  const terms = [
    numbers > 0 ? `${number(mean)} de media + ${numbers} tropas` : `${number(mean)} de base`,
    ...(terrain ? [`${number(terrain)} de terreno`] : []),
    ...(bonus === terrain ? [] : [`${number(bonus - terrain)} de cartas`]),
  ];
  return numbers === 0 && terms.length === 1 ? number(total) : `${terms.join(" + ")} = ${number(total)}`;
}

const working = ({ unit, troops, attack, defence, terrain }: Facts<"battleWorking">[Role]) =>
  `${unit}${troops.length > 1 ? ` (${troops.join(", ")})` : ""}: ataque ${sum(attack)}; defensa ${sum(defence, terrain)}.`;

const DUELS = { iaijutsu: "de iaijutsu", kenjutsu: "de kenjutsu", magic: "mágico" };

export function battleEvents({ place, house, who, margin }: Names) {
  const side = ({ unit, owner, attack, defence }: Side) =>
    `${unit}, de los ${house(owner)}, con ataque ${number(attack)} y defensa ${number(defence)}`;
  const duellist = (one: Facts<"duelWorking">[Role]) => side({ ...one, unit: `${one.name} (${one.unit})` });

  function outcome({ winner, lost, attacker, defender }: Facts<"battle">): string {
    if (winner === "draw") return "Empate: cada bando pierde la mitad de su fuerza y se retira.";
    const [victor, loser] = winner === "attacker" ? [attacker, defender] : [defender, attacker];
    const cost = lost[winner] > 0 ? `el ${100 * lost[winner]} % de su fuerza` : "ninguna";
    return (
      `Vence ${victor.unit}, y cae ${loser.unit}.\n` +
      `Bajas del vencedor: ${cost} (ataque rival ${number(loser.attack)}, defensa propia ${number(victor.defence)}: diferencia ${signed(margin(victor, loser))}).`
    );
  }

  return {
    battle: (event) =>
      [
        `Batalla en ${place(event.station)}.`,
        `Ataca ${side(event.attacker)}.`,
        `Defiende ${side(event.defender)}.`,
        ...blows(event),
        outcome(event),
      ].join("\n"),
    battleWorking: ({ station, attacker, defender }) =>
      [`Cuentas de la batalla de ${place(station)}.`, working(attacker), working(defender)].join("\n"),
    troopDestroyed: ({ unit, station }) => `La tropa ${unit} queda destruida en ${place(station)}.`,
    troopWeakened: ({ unit, strength }) => `La tropa ${unit} queda al ${strength} % de su fuerza.`,
    personalityFell: ({ unit, name, owner, station, fate, by }) =>
      `${name} (${unit}), de los ${house(owner)}, ` +
      {
        death: `muere en ${place(station)}.`,
        escape: `cae en ${place(station)}, pero logra huir.`,
        capture: `cae en manos ${by === null ? "enemigas" : `de los ${house(by)}`} en ${place(station)}.`,
      }[fate],
    experienceGained: ({ units }) =>
      `${list(units.map(who))} ${units.length > 1 ? "ganan" : "gana"} 1 punto de experiencia.`,
    retreated: ({ unit, route }) =>
      route.length > 1
        ? `${who(unit)} se retira a ${place(endOf(route))} por la ruta ${writeRoute(route)}.`
        : `${who(unit)} no tiene por dónde retirarse y sigue en ${place(endOf(route))}.`,

    duel: ({ station, kind, challenger, challenged, winner }) =>
      `Duelo ${DUELS[kind]} en ${place(station)}: ${challenger} desafía a ${challenged}. ` +
      (winner ? `Vence ${winner.unit}, de los ${house(winner.owner)}.` : "Nadie cae: acaba en tablas."),
    duelWorking: ({ kind, attacker, defender }) =>
      [
        `Cuentas del duelo ${DUELS[kind]}.`,
        `Golpea primero ${duellist(attacker)}.`,
        `Su rival es ${duellist(defender)}.`,
      ].join("\n"),
    duelRefused: ({ challenger, challenged }) => `${challenged} rechaza el desafío de ${challenger}.`,
    yojimbo: ({ unit, emperor }) =>
      `El Emperador (${emperor}) no se bate: lo hace por él su yojimbo, ${unit}.`,
  } satisfies Wordings;
}
