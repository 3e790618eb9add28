import type { Goal, MissionDesign } from "../state/court";

type Row = readonly [
  name: string,
  goal: Goal,
  amount: number,
  turns: number,
  glory: number,
  xp: number,
  points: number,
  penalty: number,
  text: string,
];

/** The first has the figures of the book's one example. The rest are invented. */
// prettier-ignore
const MAJOR: readonly Row[] = [
  ["Conseguir alianzas", "alliances", 5, 18, 1, 2, 1, 1, "Sella cinco alianzas con familias de otros clanes."],
  ["Ensanchar las fronteras", "conquests", 3, 12, 1, 2, 2, 1, "Tus mapas se han quedado pequeños. Conquista tres asentamientos."],
  ["La gran campaña", "conquests", 6, 24, 2, 3, 4, 1, "Que los cronistas tengan trabajo. Conquista seis asentamientos."],
  ["Un año de victorias", "victories", 4, 12, 1, 3, 2, 1, "Los ancestros piden hechos. Vence en cuatro combates."],
  ["La primera espada", "duels", 3, 18, 2, 2, 3, 1, "Que nadie dude de tu escuela. Gana tres duelos."],
  ["Llamada a filas", "trained", 6, 12, 0, 3, 1, 0, "Se acercan malos tiempos. Entrena seis tropas."],
  ["Graneros llenos", "koku", 260, 24, 1, 1, 2, 0, "El arroz también gana guerras. Acaba un turno con 260 koku en las arcas."],
  ["Señor de ocho plazas", "settlements", 8, 24, 2, 2, 3, 1, "Un gran nombre necesita grandes tierras. Acaba un turno con ocho asentamientos."],
  ["Anfitrión del invierno", "judged", 1, 12, 1, 2, 2, 0, "Reúne en tu castillo, en invierno, a personalidades de otros tres clanes."],
  ["Más allá del Muro", "judged", 1, 18, 2, 2, 3, 1, "Lleva una personalidad a las Tierras Sombrías y tráela viva de vuelta."],
  ["El pacificador", "judged", 1, 0, 1, 2, 2, 0, "Consigue que dos familias en guerra firmen la paz gracias a tus enviados."],
];

// prettier-ignore
const MINOR: readonly Row[] = [
  ["Amigos poderosos", "alliances", 2, 12, 1, 1, 1, 0, "El junco se apoya en el roble. Sella dos alianzas con familias de otros clanes."],
  ["Un palmo de tierra", "conquests", 1, 12, 1, 1, 1, 0, "Por algo se empieza. Conquista un asentamiento."],
  ["Bautismo de acero", "victories", 2, 12, 1, 2, 1, 1, "Enseña a los grandes que sabes morder. Vence en dos combates."],
  ["Lavar una afrenta", "duels", 1, 12, 1, 1, 1, 1, "Se rieron de tu emblema en la corte. Gana un duelo."],
  ["Un dojo propio", "trained", 3, 12, 0, 2, 1, 0, "Tus jóvenes merecen maestros. Entrena tres tropas."],
  ["Ahorro de hormiga", "koku", 220, 24, 1, 1, 1, 0, "Grano a grano. Acaba un turno con 220 koku en las arcas."],
  ["Un lugar en el mapa", "settlements", 6, 24, 2, 1, 2, 1, "Que el cartógrafo imperial aprenda tu nombre. Acaba un turno con seis asentamientos."],
  ["Peregrinación", "judged", 1, 12, 1, 1, 1, 0, "Lleva a tu daimyo a rezar a un templo que no sea tuyo."],
  ["Audiencia imperial", "judged", 1, 0, 1, 2, 2, 0, "Consigue que el Emperador reciba en persona a una de tus personalidades."],
];

const designs = (rows: readonly Row[], minor: boolean): MissionDesign[] =>
  rows.map(([name, goal, amount, turns, glory, xp, points, penalty, text]) => ({
    name,
    minor,
    goal,
    amount,
    turns,
    glory,
    xp,
    points,
    penalty,
    text,
  }));

export const MISSION_LIST: readonly MissionDesign[] = [...designs(MAJOR, false), ...designs(MINOR, true)];
