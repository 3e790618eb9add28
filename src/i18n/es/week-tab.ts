import { phrasing } from "../phrasing";

const { list } = phrasing("es");

export const weekTab = {
  steps: { sheets: "Fichas", preview: "Vista previa", confirm: "Resolver" },
  next: { sheets: "Ver las fichas", preview: "Ver cómo queda el turno", confirm: "Dar el turno por bueno" },
  mendFirst: "Corrígelos antes de resolver el turno. Las fichas recibidas se conservan.",
  resolving: "Calculando el turno…",

  sheetsOf: (turn: number) => `Fichas del turno ${turn}`,
  dropHere: "Suelta aquí lo que te han enviado: libros, correos guardados (.eml) o un zip.",
  choose: "Elegir archivos",
  deadline: (moment: string, zone: string) => `Plazo: ${moment} (${zone}).`,
  tally: (sent: number, families: number) => `Fichas listas: ${sent} de ${families}`,
  waitingFor: (families: readonly string[]) =>
    families.length > 4 ? `Quedan ${families.length} familias pendientes.` : `Pendiente: ${list(families)}.`,
  strays: "Archivos que no se usan",
  families: "Familias",
  files: "Archivos recibidos",
  remove: "Quitar",
  sent: (moment: string, isLate: boolean) => `enviada el ${moment}${isLate ? ", fuera de plazo" : ""}`,
  errors: (count: number) => (count === 1 ? "1 error" : `${count} errores`),
  changes: (count: number) =>
    count === 1 ? "1 celda bloqueada cambiada" : `${count} celdas bloqueadas cambiadas`,
  playThis: "Jugar esta ficha",
  absence: { missed: "Falta", excused: "Falta justificada" },
  autoplay: "Órdenes automáticas",
  autoplayAll: (families: number) => `Órdenes automáticas para las ${families} sin ficha`,

  previewOf: (turn: number) => `Así quedaría el turno ${turn}`,
  previewIs: "Aún no se ha escrito nada. Si cambias algo, el turno se calcula de nuevo.",
  map: "El turno sobre el mapa",
  headings: { questions: "Preguntas para ti", fallen: "Caídos" },
  treasuries: "Tesoros",
  treasuryHeaders: ["Familia", "Antes", "Después"],
  rewrite: "Corregir la orden",
  action: "Acción",
  target: "Objetivo",
  detail: "Detalle",
  apply: "Aplicar",
  voidIt: "Anular la orden",
  losses: (force: string) => `Elegir las bajas de ${force}`,
  lossesAre: "Pulsa las tropas en el orden en que caen. Las demás van por sorteo.",
  fates: { death: "Muere", escape: "Huye", capture: "Cae prisionero" },
  retreat: (force: string) => `Cambiar la retirada de ${force}`,
  route: "Ruta",
  routeIs: "Desde el campo de batalla. Con esa estación sola, se queda.",
  verdicts: { accept: "Tenía motivo", refuse: "No tenía motivo" },
  answer: "Tu respuesta",
  answerIs: "Va en su informe. Si cambia algún dato, hazlo en el libro del turno siguiente.",
  yourDecisions: "Tus decisiones",
  noDecisions: "No has cambiado nada.",
  kinds: {
    order: "Orden",
    losses: "Bajas",
    fate: "Destino",
    retreat: "Retirada",
    answer: "Respuesta",
    excuse: "Falta justificada",
    sheet: "Ficha",
    award: "Logro",
  },
  voided: "Anulada",
  undo: "Deshacer",
  unused: "Esta decisión no se aplica: ya no se da el caso, o no se entiende. Corrígela o deshazla.",
  anyOrder: "Cambiar cualquier orden",
  unit: "Unidad",
  slot: "Acción 1 o 2",
  awards: "Dar por cumplido un objetivo o una misión",
  objective: "su objetivo",

  incomplete: "Hay fichas pendientes",
  incompleteWhy: (names: readonly string[]) =>
    `${names.length > 0 ? `Sin decidir: ${list(names)}. ` : ""}Quien no tenga una ficha lista descansa, y se le cuenta la falta.`,
  goAnyway: "Resolver de todos modos",
  unanswered: (count: number) =>
    count === 1 ? "1 pregunta sin responder" : `${count} preguntas sin responder`,
  unansweredWhy: "Puedes responder en la vista previa. Si no, el informe dirá que no has respondido.",
  leftBehind: "Esto no pasa al libro del turno siguiente",
  leftBehindWhy: (names: readonly string[]) =>
    `${list(names)}. Queda en el de este turno. La hoja Notas y las columnas de notas sí pasan.`,
  confirmOf: (turn: number) => `Resolver el turno ${turn}`,
  confirmIs:
    "Se descarga un zip con este turno y el siguiente: tu libro nuevo, y la ficha y el correo de cada jugador. Este libro no cambia.",
  nextDeadline: "Plazo del turno siguiente",
  commit: "Resolver y descargar",
  noDownload:
    "¿No se descarga nada? Puede pasar en Excel para Mac. Guarda este libro y haz la semana en la página web.",
  resolved: (turn: number) => `Turno ${turn} resuelto`,
  keepYours:
    "El zip lleva una copia de este libro, con solo los valores. Guarda el tuyo y, si te lo preguntan, no lo reemplaces.",
  back: "Volver a este turno",
};
