import { spell } from "../../rules/words";
import { drawn } from "../lots";
import { COURIERS } from "../orders/verbs";
import { writeRoute } from "../roads";
import { BLANK_LETTER_ORDERS, type LetterOrders } from "../state/orders";
import type { PlayerId } from "../state/players";
import type { Thrust } from "./offensive";
import { oneIn, type Situation } from "./situation";
import { routeTo } from "./travel";

/** Like the cards' texts, these are part of the game and so in Spanish. None promises anything. */
const TEXTS = {
  threat: [
    "Hemos soportado vuestras afrentas más de lo que el honor permite. Mirad al camino: el polvo que veis es el de nuestros estandartes.",
    "Esas tierras fueron de nuestros abuelos, y nuestros abuelos no descansan. Retiraos y no habrá más sangre.",
    "Os escribo por cortesía, pues el acero llegará poco después que esta carta. Poned en orden vuestros asuntos.",
  ],
  greeting: [
    "Los cerezos de nuestro jardín preguntan por vos. Que las Fortunas guarden vuestra casa y nuestra amistad.",
    "Corren tiempos revueltos, y es un consuelo saber que una de nuestras fronteras duerme tranquila.",
  ],
  taint: [
    "Vuestros muros son de piedra, y la piedra se cansa. Nosotros no.",
    "Enterrad hondo a vuestros muertos. Pronto los llamaré por su nombre.",
  ],
};

/** Now and then, a threat to an enemy on whom an army marches, or a greeting to an ally. */
export function writeLetters(situation: Situation, thrusts: readonly Thrust[]): LetterOrders[] {
  const { knows, lot, seat, allies, isTainted } = situation;
  const addressees = [...thrusts.flatMap(({ enemy }) => enemy ?? []), ...allies];
  const to: PlayerId | undefined = drawn(addressees, lot);
  if (to === undefined || seat === undefined || !oneIn(situation, 4)) return [];
  const route = routeTo(situation, seat, (station) => knows.ownerOf(station) === to);
  const text = drawn(TEXTS[allies.has(to) ? "greeting" : isTainted ? "taint" : "threat"], lot) as string;
  const by = spell(COURIERS, oneIn(situation, 2) ? "pigeon" : "messenger");
  return route ? [{ ...BLANK_LETTER_ORDERS, to, by, route: writeRoute(route), text }] : [];
}
