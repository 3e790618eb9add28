import { endOf, writeRoute } from "../../game/roads";
import { DECISION_KINDS } from "../../game/state/decisions";
import { MOST_CUTS } from "../../rules/settlements";
import { spell } from "../../rules/words";
import { say } from "../catalogue";
import type { Facts, Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";
import { problems } from "./problems";

const { number, signed, list, count } = phrasing("en");
const period = (turns: number) => count(turns, "turn", "turns");

const CUT_SHORT = {
  fight: " A fight ends the journey.",
  block: " A blockade bars the way on.",
  card: " A card slows the march.",
};

export function warfareEvents({ place, house, who, whatever }: Names) {
  const order = ({ unit, slot, typed }: Facts<"orderVoid" | "orderFailed">) =>
    [unit && ` for ${whatever(unit)}`, slot && `, Acción ${slot}`, typed && ` (“${typed}”)`]
      .filter(Boolean)
      .join("");

  return {
    orderVoid: (event) => `Void order${order(event)}. ${say(problems, event.problem).join(" ")}`,
    orderFailed: (event) => `Failed order${order(event)}. ${say(problems, event.problem)[0]}`,
    targetAbsent: ({ unit, target }) =>
      `${whatever(unit)} cannot find “${target}”, and the order comes to nothing.`,
    noMeeting: ({ unit, player }) =>
      `${who(unit)} meets no personality of the ${house(player)}, and the order comes to nothing.`,
    overruled: ({ unit, slot, typed }) =>
      typed
        ? `The master changes Acción ${slot} of ${who(unit)} to “${typed}”.`
        : `The master voids Acción ${slot} of ${who(unit)}.`,
    sheetMissing: ({ player, missed, excused }) =>
      `No sheet came from the ${house(player)}: all their units rest. ` +
      (excused ? "It is no missed turn." : `They have missed ${period(missed)} without excuse.`),
    decisionUnused: ({ decision: { kind, subject, value } }) =>
      `A decision of the master’s was not applied: ${spell(DECISION_KINDS, kind)}, ${subject}${value && `, “${value}”`}. The case did not arise, or its value is not understood.`,

    marched: ({ unit, route, cutShort }) =>
      (route.length > 1
        ? `${who(unit)} goes from ${place(route[0] as number)} to ${place(endOf(route))}${route.length > 2 ? ` by the route ${writeRoute(route)}` : ""}.`
        : `${who(unit)} never leaves ${place(endOf(route))}.`) + (cutShort ? CUT_SHORT[cutShort] : ""),
    held: ({ unit, station, from }) =>
      `A blockade holds ${who(unit)} at ${place(station)}: the only way out is back to ${place(from)}.`,
    stopped: ({ unit, station, blocker }) => `${blocker} stops ${who(unit)} at ${place(station)}.`,
    boarded: ({ unit, station, aboard }) =>
      `${who(unit)} ${aboard ? "embarks" : "lands"} at ${place(station)}.`,
    castleGate: ({ unit, station, inside }) =>
      `${who(unit)} ${inside ? "enters" : "leaves"} the castle of ${place(station)}.`,
    joined: ({ unit, force }) => `${who(unit)} joins ${force}.`,
    left: ({ unit, force }) => `${who(unit)} leaves ${force}.`,
    armyFormed: ({ unit, troops }) => `Army ${unit} is formed from ${list(troops)}.`,
    armyDissolved: ({ unit, survivor }) => `Army ${unit} is dissolved: only ${survivor} is left.`,
    newGeneral: ({ unit, general }) => `${who(general)} takes command of army ${unit}.`,
    blockSet: ({ unit, station, besieging, pass }) =>
      (besieging === null
        ? `${unit} sets a checkpoint at ${place(station)}.`
        : `${unit} lays siege to ${place(besieging)} from ${place(station)}.`) +
      (pass.length > 0 ? ` It lets ${list(pass.map((player) => `the ${house(player)}`))} pass.` : ""),
    blockLifted: ({ unit, besieging }) =>
      `${unit} lifts ${besieging === null ? "its checkpoint" : `the siege of ${place(besieging)}`}.`,
    noFight: ({ unit }) => `${who(unit)} finds nobody to fight.`,

    trespass: ({ unit, owner, station, invasion }) =>
      invasion
        ? `Invasion! ${unit}, of the ${house(owner)}, enters at ${place(station)} without travel papers.`
        : `${unit}, of the ${house(owner)}, enters at ${place(station)} without travel papers, no doubt by mistake.`,
    conquest: ({ unit, station, from, by }) =>
      `The ${house(by)} conquer ${place(station)} with ${unit}. ` +
      (from === null ? "It had no owner." : `It belonged to the ${house(from)}.`),
    siegeHolds: ({ station, turns }) =>
      `${place(station)} ${turns === 1 ? "comes under siege" : `has been under siege for ${period(turns)}`}.`,
    siegeOpen: ({ station }) =>
      `The ring around ${place(station)} is not closed, so this turn does not count as a siege.`,
    siegeBroken: ({ station }) => `The siege of ${place(station)} is broken, and its count starts again.`,
    harvestCut: ({ station, cuts }) =>
      cuts === 0
        ? `The next harvest of ${place(station)} will come in whole.`
        : `The next harvest of ${place(station)} is now down by ${number((100 * cuts) / MOST_CUTS)}%.`,

    resupplyBegun: ({ unit, cost, turns }) =>
      `${unit} begins to resupply: it costs ${number(cost)} koku and takes ${period(turns)}.`,
    resupplied: ({ unit, strength }) =>
      strength < 100
        ? `${unit} is resupplied to ${strength}% of its strength.`
        : `${unit} is resupplied to full strength.`,
    resupplyEnded: ({ unit }) => `${unit} stops resupplying, with no refund.`,
    trainingBegun: ({ station, design, cost, turns }) =>
      `${place(station)} begins to train a troop of ${design}: it costs ${number(cost)} koku and takes ${period(turns)}.`,
    trained: ({ unit, station, design }) => `A troop of ${design} is ready at ${place(station)}, as ${unit}.`,
    trainingLost: ({ station, design }) => `The troop of ${design} in training at ${place(station)} is lost.`,
    harvest: ({ player, koku }) => `The harvest brings the ${house(player)} ${number(koku)} koku.`,
    upkeep: ({ player, koku }) => `Upkeep costs the ${house(player)} ${number(koku)} koku.`,
    treasury: ({ player, before, after }) =>
      (before === after
        ? `The treasury of the ${house(player)} stays at ${number(after)} koku.`
        : `The treasury of the ${house(player)} goes from ${number(before)} to ${number(after)} koku (${signed(after - before)}).`) +
      (after < 0 ? " They are in debt, and can pay for nothing until it is cleared." : ""),
  } satisfies Wordings;
}
