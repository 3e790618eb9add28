import { HAZARDS, type Card, type CardDesign, type Hazard } from "../../../game/state/cards";
import { CARD_KINDS, EFFECTS, RANGES, SLOTS, slotOf } from "../../../rules/cards";
import { spell, type Words } from "../../../rules/words";
import { ifEmpty } from "../../blanks";
import { derived, stored, type References, type Table } from "../../description";
import { name, nameIn, optional, orElse, text, word } from "../../kinds";
import { SLOT_NAMES, type Facts } from "../facts";
import { amount, count, isYes, lastTurn, lookUp, player, station, unit, yesNo } from "../vocabulary";

const WAITING = `"${SLOT_NAMES.diplomacy}"`;

const slotFormula = (at: References): string =>
  `IF(${isYes(at.cell("Duradera"))},${SLOTS.filter((slot) => slot !== "diplomacy").reduce(
    (rest, slot) => `IF(${at.cell("Efecto")}="${spell(EFFECTS, slot)}","${SLOT_NAMES[slot]}",${rest})`,
    WAITING,
  )},${WAITING})`;

export const DECK: Table<CardDesign, Facts> = {
  name: "Mazo",
  about: "Qué hace cada carta.",
  columns: [
    stored("Carta", "name", name, "Su nombre, distinto del de las demás."),
    stored("Tipo", "kind", word(CARD_KINDS), "Decide cuántas recibe cada clan en el reparto."),
    stored("Efecto", "effect", optional(word(EFFECTS)), "Sin efecto, el máster juzga su texto."),
    stored("Cantidad", "amount", amount, "Cuánto suma, resta o dura el efecto."),
    stored("Alcance", "range", orElse(word(RANGES), "personal"), "Hasta dónde llega al jugarla."),
    stored("Duradera", "lasting", yesNo, "Si no se gasta con el uso."),
    stored("Diplo mínima", "minDiplo", count, "La Diplo que hace falta para jugarla."),
    stored("Única", "unique", yesNo, "Si varios la juegan a la vez, solo lo logra la mayor Diplo."),
    stored("Valor", "value", amount, "Precio orientativo en koku."),
    derived("Hueco", "El hueco que ocupa en una unidad.", {
      formula: slotFormula,
      value: (design) => SLOT_NAMES[slotOf(design)],
    }),
    stored("Texto", "text", text, "Lo que lee el jugador.", { width: 70, wrap: true }),
  ],
};

export const CARDS: Table<Card, Facts> = {
  name: "Cartas",
  about: "Las cartas repartidas. Sin unidad ni asentamiento, una carta está en la mano.",
  columns: [
    stored("Carta", "name", nameIn("Mazo"), "Una carta de la hoja Mazo."),
    stored("Jugador", "owner", player, "De quién es."),
    stored("Unidad", "unit", optional(unit), "El código de la unidad que la lleva."),
    stored("Asentamiento", "settlement", optional(station), "El número del asentamiento donde está."),
    derived("Hueco", "El hueco que ocupa en una unidad.", {
      formula: (at) => lookUp(at, "Mazo", "Hueco", "Carta", at.cell("Carta")),
      value(card, { deck }) {
        const design = deck.get(card.name);
        return design ? SLOT_NAMES[slotOf(design)] : null;
      },
    }),
    derived("Cantidad", "Cuánto suma, resta o dura su efecto.", {
      formula: (at) => lookUp(at, "Mazo", "Cantidad", "Carta", at.cell("Carta")),
      value: (card, { deck }) => deck.get(card.name)?.amount ?? null,
    }),
    derived("Puesto", "Dónde está.", {
      width: 12,
      formula({ cell, soFar }) {
        const [holder, place] = [cell("Unidad"), cell("Asentamiento")];
        const inSettlement = `${place}&" #"&COUNTIF(${soFar("Asentamiento")},${place})`;
        return ifEmpty(holder, ifEmpty(place, '"en mano"', inSettlement), `${holder}&" "&${cell("Hueco")}`);
      },
      value: (card, { places }) => places.get(card) ?? "en mano",
    }),
  ],
};

/** The column that names the card in one place of a unit or a settlement. */
export const cardSlot = <Row>(header: string, place: string, holder: (row: Row) => string | number) =>
  derived<Row, Facts>(header, "Viene de la hoja Cartas.", {
    width: 20,
    formula: (at) => lookUp(at, "Cartas", "Carta", "Puesto", `${at.cell("N°")}&" ${place}"`),
    value: (row, { cardAt }) => cardAt.get(`${holder(row)} ${place}`)?.name ?? null,
  });

const HAZARD_WORDS = Object.fromEntries(HAZARDS.map((kind) => [kind, EFFECTS[kind] as readonly string[]]));

export const HAZARDS_LAID: Table<Hazard, Facts> = {
  name: "Peligros",
  about: "Halcones y tormentas que detienen los mensajes en una estación.",
  columns: [
    stored("Peligro", "kind", word(HAZARD_WORDS as Words<Hazard["kind"]>), "Lo que dejó la carta."),
    stored("Estación", "station", station, "Dónde está."),
    stored("Jugador", "owner", player, "Quién lo puso."),
    stored("Hasta el turno", "until", lastTurn, "Su último turno; en blanco, no se acaba."),
  ],
};
