import { type Cause, type LetterEnd, type Topic, wasRead } from "../../game/events";
import type { Courier } from "../../game/orders/verbs";
import { writeScroll } from "../../game/scroll";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("en");

const TOPICS: Record<Topic, string> = {
  free: "A free action",
  card: "A card for the master to judge, played",
  audience: "An audience requested",
  seppukuCause: "Is there just cause for the seppuku? The cause given",
  attackCause: "Was there just cause to attack the Emperor? An attack",
};

const CAUSES: Record<Cause, string> = {
  duelRefused: "for refusing a duel",
  challengedEmperor: "for the challenge to the Emperor",
  attackedEmperor: "for the attack on the Emperor",
  demandRefused: "for refusing a demand",
  unjustSeppuku: "for demanding seppuku without just cause",
  card: "from a card",
  mission: "for the mission",
};

const COURIERS: Record<Courier, string> = {
  pigeon: "by pigeon",
  messenger: "by messenger",
  personality: "by hand",
};

const ENDS: Record<LetterEnd, string> = {
  delivered: "is delivered",
  nobodyThere: "finds nobody to receive it",
  carrierLost: "is lost with its bearer",
  block: "is seized by a blockade",
  falcon: "is taken by a falcon",
  snowstorm: "is lost in the snowstorm",
  seaStorm: "is lost in the storm at sea",
};

export function intrigueEvents({ place, house, family, who, whatever }: Names) {
  const on = (aim: string) => aim && ` on ${whatever(aim)}`;

  return {
    question: ({ player, topic, text, answer }) =>
      `${TOPICS[topic]} by the ${house(player)}${text && `: “${text}”`}. ` +
      (answer === null ? "The master has not answered." : `The master answers: “${answer}”.`),

    renown: ({ unit, name, glory, honour, xp, cause }) => {
      const changes = Object.entries({ glory, honour, experience: xp })
        .filter(([, change]) => change !== 0)
        .map(([what, change]) => `${signed(change)} ${what}`);
      return `${name} (${unit}): ${list(changes)} ${CAUSES[cause]}.`;
    },
    newDaimyo: ({ player, unit, name }) => `${name} (${unit}) is now daimyo of the ${house(player)}.`,
    captiveHeld: ({ unit, name, owner, captor }) =>
      `${name} (${unit}), of the ${house(owner)}, is held by the ${house(captor)}.`,
    released: ({ unit, name, captor, station }) =>
      `The ${house(captor)} release ${name} (${unit}), who returns to ${place(station)}.`,
    eliminated: ({ player }) => `The house of the ${house(player)} is no more, and is out of the game.`,

    cardAssigned: ({ card, holder }) => `“${card}” goes to ${whatever(holder)}.`,
    cardPlayed: ({ unit, card, aim, secret }) =>
      `${who(unit)} ${secret ? "secretly " : ""}plays “${card}”${on(aim)}.`,
    cardStruck: ({ card, aim, by }) =>
      by === null
        ? `“${card}” falls${on(aim)}, and nobody knows whose work it is.`
        : `The ${house(by)} play “${card}”${on(aim)}.`,
    cardFailed: ({ unit, card, cause }) =>
      `The card “${card}” of ${who(unit)} has no effect: ` +
      (cause === "outbid" ? "someone with as good a Diplo or better prevails." : "its victim resists."),

    letterSent: ({ from, to, by }) => `The ${house(from)} send a letter ${COURIERS[by]} to the ${house(to)}.`,
    letterRead: ({ reader, from, to, by, text, seal, gift }) =>
      writeScroll({
        heading:
          `A letter from the ${house(from)} to the ${house(to)}, sent ${COURIERS[by]}` +
          (reader === to ? "." : ` and intercepted by the ${house(reader)}.`) +
          (gift && ` “${gift}” comes with it.`),
        text,
        seal: seal || `Seal of the ${family(from)}`,
      }),
    letterEnded: ({ from, to, text, end, station }) =>
      `The letter from the ${house(from)} to the ${house(to)} ${ENDS[end]}${station === null ? "" : ` at ${place(station)}`}.` +
      (wasRead(end) ? "" : ` It read: “${text}”`),
    gift: ({ from, to, goods, koku }) =>
      `The ${house(from)} give ${goods ? `“${goods}”` : `${number(koku)} koku`} to the ${house(to)}.`,
  } satisfies Wordings;
}
