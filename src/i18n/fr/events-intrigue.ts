import { type Cause, type LetterEnd, type Topic, wasRead } from "../../game/events";
import type { Courier } from "../../game/orders/verbs";
import { writeScroll } from "../../game/scroll";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("fr");

const TOPICS: Record<Topic, string> = {
  free: "Action libre",
  card: "Carte soumise au maître",
  audience: "Demande d’audience",
  seppukuCause: "Le seppuku a-t-il une juste cause ? Motif",
  attackCause: "Y avait-il une juste cause pour attaquer l’Empereur ? Attaque",
};

const CAUSES: Record<Cause, string> = {
  duelRefused: "pour avoir refusé un duel",
  challengedEmperor: "pour le défi à l’Empereur",
  attackedEmperor: "pour l’attaque contre l’Empereur",
  demandRefused: "pour avoir rejeté une exigence",
  unjustSeppuku: "pour avoir exigé un seppuku sans juste cause",
  card: "par l’effet d’une carte",
  mission: "pour sa mission",
};

const COURIERS: Record<Courier, string> = {
  pigeon: "par pigeon",
  messenger: "par messager",
  personality: "en main propre",
};

const ENDS: Record<LetterEnd, string> = {
  delivered: "est remis",
  nobodyThere: "ne trouve personne pour le recevoir",
  carrierLost: "se perd avec son porteur",
  block: "est saisi par un barrage",
  falcon: "tombe dans les serres d’un faucon",
  snowstorm: "se perd dans la tempête de neige",
  seaStorm: "se perd dans la tempête en mer",
};

export function intrigueEvents({ place, house, family, who, whatever }: Names) {
  const on = (aim: string) => aim && ` sur ${whatever(aim)}`;

  return {
    question: ({ player, topic, text, answer }) =>
      `${TOPICS[topic]} de la part des ${house(player)}${text && ` : « ${text} »`}. ` +
      (answer === null ? "Le maître n’a pas répondu." : `Le maître répond : « ${answer} ».`),

    renown: ({ unit, name, glory, honour, xp, cause }) => {
      const changes = Object.entries({ gloire: glory, honneur: honour, expérience: xp })
        .filter(([, change]) => change !== 0)
        .map(([what, change]) => `${signed(change)} en ${what}`);
      return `${name} (${unit}) : ${list(changes)} ${CAUSES[cause]}.`;
    },
    newDaimyo: ({ player, unit, name }) => `${name} (${unit}) est désormais daimyo des ${house(player)}.`,
    captiveHeld: ({ unit, name, owner, captor }) =>
      `${name} (${unit}), des ${house(owner)}, est aux mains des ${house(captor)}.`,
    released: ({ unit, name, captor, station }) =>
      `Les ${house(captor)} libèrent ${name} (${unit}), qui regagne ${place(station)}.`,
    eliminated: ({ player }) => `La maison des ${house(player)} s’éteint et quitte la partie.`,

    cardAssigned: ({ card, holder }) => `« ${card} » passe à ${whatever(holder)}.`,
    cardPlayed: ({ unit, card, aim, secret }) =>
      `${who(unit)} joue ${secret ? "en secret " : ""}« ${card} »${on(aim)}.`,
    cardStruck: ({ card, aim, by }) =>
      by === null
        ? `« ${card} » s’abat${on(aim)}, et nul ne sait de qui vient le coup.`
        : `Les ${house(by)} jouent « ${card} »${on(aim)}.`,
    cardFailed: ({ unit, card, cause }) =>
      `La carte « ${card} » jouée par ${who(unit)} reste sans effet : ` +
      (cause === "outbid" ? "quelqu’un l’emporte avec une Diplo égale ou meilleure." : "sa victime résiste."),

    letterSent: ({ from, to, by }) =>
      `Les ${house(from)} envoient un message ${COURIERS[by]} aux ${house(to)}.`,
    letterRead: ({ reader, from, to, by, text, seal, gift }) =>
      writeScroll({
        heading:
          `Message des ${house(from)} aux ${house(to)}, envoyé ${COURIERS[by]}` +
          (reader === to ? "." : ` et intercepté par les ${house(reader)}.`) +
          (gift && ` « ${gift} » l’accompagne.`),
        text,
        seal: seal || `Sceau des ${family(from)}`,
      }),
    letterEnded: ({ from, to, text, end, station }) =>
      `Le message des ${house(from)} aux ${house(to)} ${ENDS[end]}${station === null ? "" : ` à ${place(station)}`}.` +
      (wasRead(end) ? "" : ` Il disait : « ${text} »`),
    gift: ({ from, to, goods, koku }) =>
      `Les ${house(from)} offrent ${goods ? `« ${goods} »` : `${number(koku)} koku`} aux ${house(to)}.`,
  } satisfies Wordings;
}
