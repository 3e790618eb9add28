import { endOf, writeRoute } from "../../game/roads";
import { DECISION_KINDS } from "../../game/state/decisions";
import { MOST_CUTS } from "../../rules/settlements";
import { spell } from "../../rules/words";
import { say } from "../catalogue";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";
import { problems } from "./problems";

const { number, signed, list, count } = phrasing("es");
const turnos = (turns: number) => count(turns, "turno", "turnos");

const CUT_SHORT = {
  fight: " Un combate pone fin a su viaje.",
  block: " Un bloqueo le impide seguir.",
  card: " Una carta frena su marcha.",
};

export function warfareEvents({ place, house, who, whatever }: Names) {
  const order = ({ unit, slot, typed }: Facts<"orderVoid" | "orderFailed">) =>
    [unit && ` de ${whatever(unit)}`, slot && `, Acción ${slot}`, typed && ` («${typed}»)`]
      .filter(Boolean)
      .join("");

  return {
    orderVoid: (event) => `Orden nula${order(event)}. ${say(problems, event.problem).join(" ")}`,
    orderFailed: (event) => `No pudo cumplirse la orden${order(event)}. ${say(problems, event.problem)[0]}`,
    targetAbsent: ({ unit, target }) =>
      `${whatever(unit)} no da con «${target}», y su orden queda sin efecto.`,
    noMeeting: ({ unit, player }) =>
      `${who(unit)} no encuentra a ninguna personalidad de los ${house(player)}, y su orden queda sin efecto.`,
    overruled: ({ unit, slot, typed }) =>
      typed
        ? `El máster cambia la Acción ${slot} de ${who(unit)} por «${typed}».`
        : `El máster anula la Acción ${slot} de ${who(unit)}.`,
    sheetMissing: ({ player, missed, excused }) =>
      `No hay ficha de los ${house(player)}: todas sus unidades descansan. ` +
      (excused ? "No cuenta como falta." : `Llevan ${count(missed, "falta", "faltas")} sin justificar.`),
    decisionUnused: ({ decision: { kind, subject, value } }) =>
      `Decisión del máster sin aplicar: ${spell(DECISION_KINDS, kind)}, ${subject}${value && `, «${value}»`}. No se dio el caso, o no se entiende su valor.`,

    marched: ({ unit, route, cutShort }) =>
      (route.length > 1
        ? `${who(unit)} va de ${place(route[0] as number)} a ${place(endOf(route))}${route.length > 2 ? ` por la ruta ${writeRoute(route)}` : ""}.`
        : `${who(unit)} no llega a salir de ${place(endOf(route))}.`) + (cutShort ? CUT_SHORT[cutShort] : ""),
    held: ({ unit, station, from }) =>
      `Un bloqueo retiene a ${who(unit)} en ${place(station)}: solo puede volver a ${place(from)}.`,
    stopped: ({ unit, station, blocker }) => `${blocker} corta el paso a ${who(unit)} en ${place(station)}.`,
    boarded: ({ unit, station, aboard }) =>
      `${who(unit)} ${aboard ? "embarca" : "desembarca"} en ${place(station)}.`,
    castleGate: ({ unit, station, inside }) =>
      `${who(unit)} ${inside ? "entra en el" : "sale del"} castillo de ${place(station)}.`,
    joined: ({ unit, force }) => `${who(unit)} se une a ${force}.`,
    left: ({ unit, force }) => `${who(unit)} se separa de ${force}.`,
    armyFormed: ({ unit, troops }) => `Se forma el ejército ${unit} con ${list(troops)}.`,
    armyDissolved: ({ unit, survivor }) => `El ejército ${unit} se disuelve: solo le queda ${survivor}.`,
    newGeneral: ({ unit, general }) => `${who(general)} toma el mando del ejército ${unit}.`,
    blockSet: ({ unit, station, besieging, pass }) =>
      (besieging === null
        ? `${unit} pone un control en ${place(station)}.`
        : `${unit} pone cerco a ${place(besieging)} desde ${place(station)}.`) +
      (pass.length > 0 ? ` Deja pasar a ${list(pass.map((player) => `los ${house(player)}`))}.` : ""),
    blockLifted: ({ unit, besieging }) =>
      `${unit} levanta ${besieging === null ? "su control" : `el cerco de ${place(besieging)}`}.`,
    noFight: ({ unit }) => `${who(unit)} no encuentra con quién combatir.`,

    trespass: ({ unit, owner, station, invasion }) =>
      invasion
        ? `¡Invasión! ${unit}, de los ${house(owner)}, entra sin papeles de viaje por ${place(station)}.`
        : `${unit}, de los ${house(owner)}, entra sin papeles de viaje por ${place(station)}, sin duda por error.`,
    conquest: ({ unit, station, from, by }) =>
      `Los ${house(by)} conquistan ${place(station)} con ${unit}. ` +
      (from === null ? "No tenía dueño." : `Era de los ${house(from)}.`),
    siegeHolds: ({ station, turns }) =>
      `${place(station)} ${turns === 1 ? "queda bajo asedio" : `lleva ${turnos(turns)} bajo asedio`}.`,
    siegeOpen: ({ station }) =>
      `El cerco de ${place(station)} no está cerrado, así que este turno no cuenta como asedio.`,
    siegeBroken: ({ station }) => `Se rompe el asedio de ${place(station)}, y su cuenta vuelve a cero.`,
    harvestCut: ({ station, cuts }) =>
      cuts === 0
        ? `La próxima cosecha de ${place(station)} llegará entera.`
        : `La próxima cosecha de ${place(station)} pierde ya el ${number((100 * cuts) / MOST_CUTS)} %.`,

    resupplyBegun: ({ unit, cost, turns }) =>
      `${unit} empieza a reabastecerse: cuesta ${number(cost)} koku y tarda ${turnos(turns)}.`,
    resupplied: ({ unit, strength }) =>
      strength < 100
        ? `${unit} se reabastece y sube al ${strength} % de su fuerza.`
        : `${unit} termina de reabastecerse y recobra toda su fuerza.`,
    resupplyEnded: ({ unit }) => `${unit} deja de reabastecerse, y lo pagado no se devuelve.`,
    trainingBegun: ({ station, design, cost, turns }) =>
      `${place(station)} empieza a entrenar una tropa de ${design}: cuesta ${number(cost)} koku y tarda ${turnos(turns)}.`,
    trained: ({ unit, station, design }) =>
      `En ${place(station)} queda lista una tropa de ${design}, con el N° ${unit}.`,
    trainingLost: ({ station, design }) =>
      `Se pierde la tropa de ${design} que se entrenaba en ${place(station)}.`,
    harvest: ({ player, koku }) => `La cosecha da ${number(koku)} koku a los ${house(player)}.`,
    upkeep: ({ player, koku }) => `El mantenimiento cuesta ${number(koku)} koku a los ${house(player)}.`,
    treasury: ({ player, before, after }) =>
      (before === after
        ? `Las arcas de los ${house(player)} siguen en ${number(after)} koku.`
        : `Las arcas de los ${house(player)} pasan de ${number(before)} a ${number(after)} koku (${signed(after - before)}).`) +
      (after < 0 ? " Están en deuda, y no podrán pagar nada hasta saldarla." : ""),
  } satisfies Wordings;
}
