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

export const FRENCH: Phrases = {
  cover: "Accueil",
  lists: "Listes",
  aboutLists: "Les mots que proposent les listes déroulantes.",
  legend: "Légende",
  zones: {
    grey: ["Gris, encadré", "à vous de le remplir"],
    red: ["Rouge, en italique", "se calcule tout seul"],
    plain: ["Blanc", "est donné"],
  },
  index: "Feuilles",
  kind: "Classeur",
  format: "Format",
  end: "▲ Fin de la liste. Le volet ajoute des lignes.",
};
