import type { Phrases } from "./description";

export const SPANISH: Phrases = {
  cover: "Inicio",
  lists: "Listas",
  aboutLists: "Las palabras que ofrecen los desplegables.",
  legend: "Leyenda",
  zones: {
    grey: ["Gris, con recuadro", "lo rellenas tú"],
    red: ["Rojo, en cursiva", "se calcula solo"],
    plain: ["Blanco", "viene dado"],
  },
  index: "Hojas",
  kind: "Libro",
  format: "Formato",
  end: "▲ Fin de la lista. El panel añade más filas.",
};
