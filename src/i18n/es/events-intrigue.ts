import { type Cause, type LetterEnd, type Topic, wasRead } from "../../game/events";
import type { Courier } from "../../game/orders/verbs";
import { writeScroll } from "../../game/scroll";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, signed, list } = phrasing("es");

const TOPICS: Record<Topic, string> = {
  free: "Acción libre",
  card: "Carta a juicio del máster",
  audience: "Petición de audiencia",
  seppukuCause: "¿Hay causa justa para pedir el seppuku? Alegación",
  attackCause: "¿Hubo causa justa para atacar al Emperador? Ataque",
};

const CAUSES: Record<Cause, string> = {
  duelRefused: "por rechazar un duelo",
  challengedEmperor: "por el desafío al Emperador",
  attackedEmperor: "por el ataque al Emperador",
  demandRefused: "por negarse a una exigencia",
  unjustSeppuku: "por pedir un seppuku sin causa justa",
  card: "por efecto de una carta",
  mission: "por su misión",
};

const COURIERS: Record<Courier, string> = {
  pigeon: "por paloma",
  messenger: "por mensajero",
  personality: "en mano",
};

const ENDS: Record<LetterEnd, string> = {
  delivered: "se entrega",
  nobodyThere: "se pierde, pues nadie lo recibe",
  carrierLost: "se pierde con su portador",
  block: "se queda en un bloqueo",
  falcon: "cae en las garras de un halcón",
  snowstorm: "se pierde en la ventisca",
  seaStorm: "se pierde en el temporal",
};

export function intrigueEvents({ place, house, family, who, whatever }: Names) {
  const on = (aim: string) => aim && ` sobre ${whatever(aim)}`;

  return {
    question: ({ player, topic, text, answer }) =>
      `${TOPICS[topic]} de los ${house(player)}${text && `: «${text}»`}. ` +
      (answer === null ? "El máster no ha respondido." : `Responde el máster: «${answer}».`),

    renown: ({ unit, name, glory, honour, xp, cause }) => {
      const changes = Object.entries({ gloria: glory, honor: honour, experiencia: xp })
        .filter(([, change]) => change !== 0)
        .map(([what, change]) => `${signed(change)} de ${what}`);
      return `${name} (${unit}): ${list(changes)} ${CAUSES[cause]}.`;
    },
    newDaimyo: ({ player, unit, name }) => `${name} (${unit}) es desde ahora daimyo de los ${house(player)}.`,
    captiveHeld: ({ unit, name, owner, captor }) =>
      `${name} (${unit}), de los ${house(owner)}, está en poder de los ${house(captor)}.`,
    released: ({ unit, name, captor, station }) =>
      `Los ${house(captor)} liberan a ${name} (${unit}), que vuelve a ${place(station)}.`,
    eliminated: ({ player }) => `Se extingue la casa de los ${house(player)}, que queda fuera de la partida.`,

    cardAssigned: ({ card, holder }) => `«${card}» pasa a ${whatever(holder)}.`,
    cardPlayed: ({ unit, card, aim, secret }) =>
      `${who(unit)} juega ${secret ? "en secreto " : ""}«${card}»${on(aim)}.`,
    cardStruck: ({ card, aim, by }) =>
      by === null
        ? `Cae «${card}»${on(aim)}, y nadie sabe de quién es obra.`
        : `Los ${house(by)} juegan «${card}»${on(aim)}.`,
    cardFailed: ({ unit, card, cause }) =>
      `La carta «${card}» de ${who(unit)} no surte efecto: ` +
      (cause === "outbid" ? "alguien se le adelanta con igual o mejor Diplo." : "su víctima resiste."),

    letterSent: ({ from, to, by }) =>
      `Los ${house(from)} envían un mensaje ${COURIERS[by]} a los ${house(to)}.`,
    letterRead: ({ reader, from, to, by, text, seal, gift }) =>
      writeScroll({
        heading:
          `Mensaje de los ${house(from)} a los ${house(to)}, enviado ${COURIERS[by]}` +
          (reader === to ? "." : ` e interceptado por los ${house(reader)}.`) +
          (gift && ` Lo acompaña «${gift}».`),
        text,
        seal: seal || `Sello de los ${family(from)}`,
      }),
    letterEnded: ({ from, to, text, end, station }) =>
      `El mensaje de los ${house(from)} a los ${house(to)} ${ENDS[end]}${station === null ? "" : ` en ${place(station)}`}.` +
      (wasRead(end) ? "" : ` Decía: «${text}»`),
    gift: ({ from, to, goods, koku }) =>
      `Los ${house(from)} regalan ${goods ? `«${goods}»` : `${number(koku)} koku`} a los ${house(to)}.`,
  } satisfies Wordings;
}
