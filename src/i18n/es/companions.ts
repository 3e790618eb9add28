/** The first step on the cover of each of these workbooks. */
export const OPEN_THE_PANE =
  "Abre este libro con el panel Conquista Rokugan, en Excel o como página web: abre las celdas grises y calcula las rojas.";

export const companions = {
  others: "Otros juegos",
  othersAre: "Libros para tres juegos de mesa, ajenos a Conquista Rokugan.",
  tongues: { es: "En español", fr: "En francés" },
  creating: "Creando el libro…",
  games: {
    "mass-combat": { title: "Combate de masas", subtitle: "Diario de batalla de L5R" },
    "test-of-honour": { title: "Test of Honour", subtitle: "Libro de campaña" },
    impetus: { title: "Impetus", subtitle: "Árbitro de las enmiendas" },
  },
};
