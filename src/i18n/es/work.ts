import type { Advice } from "../catalogue";

export const work = {
  opening: "Abriendo el libro…",
  preparingSample: "Preparando la campaña de ejemplo…",
  openedApart: "El libro se ha abierto en otra ventana. Abre allí este panel para activarlo.",
  validating: "Validando…",
  validated: "Validación terminada.",
  activating: "Activando el libro…",
  activated: "Libro activado: fórmulas en su sitio y hojas bloqueadas.",
  repaired: (count: number) => (count === 1 ? "1 fórmula reparada." : `${count} fórmulas reparadas.`),
  recalculating: "Recalculando…",
  recalculated: "Las hojas están al día.",
  addingRows: "Añadiendo filas…",
  rowsAdded: (count: number, sheet: string) => `${count} filas añadidas a ${sheet}.`,
  unlocking: "Desbloqueando…",
  unlocked: "Hojas desbloqueadas.",
  locking: "Bloqueando…",
  locked: "Hojas bloqueadas, sin contraseña.",
  lockedWithPassword: "Hojas bloqueadas con contraseña.",
  saving: "Preparando el archivo…",
  issuing: "Escribiendo las fichas…",
  downloaded: (name: string) => `Busca ${name} en tus descargas.`,
  unsound: [
    "Los datos de la campaña tienen errores.",
    "Corrígelos en «Revisar» y vuelve a intentarlo.",
  ] as Advice,
  noStorage: [
    "Este navegador no deja conservar el borrador.",
    "Puedes seguir, pero guarda el archivo antes de cerrar o recargar la página.",
  ] as Advice,
  receiving: "Recogiendo los archivos…",
  autoplaying: "Escribiendo las órdenes…",
  committing: "Escribiendo el turno siguiente…",
  changedSincePreview: [
    "El libro ha cambiado desde la vista previa, y no se ha escrito nada.",
    "Mira cómo queda ahora el turno y vuelve a resolverlo.",
  ] as Advice,
  weekNotKept: [
    "Este navegador no deja conservar las fichas ni tus decisiones.",
    "Puedes seguir, pero resuelve el turno antes de cerrar el panel.",
  ] as Advice,
  notReady: [
    "Aún no se puede crear la campaña.",
    "Corrige lo que está marcado en rojo y vuelve a intentarlo.",
  ] as Advice,
};
