import type { Advice } from "../catalogue";

export const pane = {
  motto: "Estrategia por correo",
  family: (name: string) => `Familia ${name}`,
  master: (campaign: string) => `Máster · ${campaign}`,
  date: (turn: number, month: string, year: number) => `Turno ${turn} · ${month}, año ${year}`,
  language: "Idioma",
  lightTheme: "Tema claro",
  darkTheme: "Tema oscuro",
  sections: "Secciones",
  steps: "Pasos",
  deadline: "Plazo para enviar las fichas",
  noDeadline: "Déjalo en blanco si no hay plazo.",
  timeZone: "Zona horaria",
  loading: "Cargando…",
  save: "Guardar",
  unsaved: "Cambios sin guardar",
  closeFile: "Cerrar el archivo",
  dismiss: "Cerrar el mensaje",
  retry: "Reintentar",
  reload: "Recargar",
  password: "Contraseña",
  unexpected: (detail: string): Advice => [
    "Algo ha fallado.",
    `Lo que escribiste sigue ahí. Comprueba la conexión y vuelve a intentarlo. (${detail})`,
  ],
};

export const start = {
  read: "Leer el libro",
  ownFile: "Abre tu ficha",
  dropHere: "Suelta aquí la ficha de tu turno, el libro del máster o el zip de la campaña.",
  choose: "Elegir un archivo",
  privacy: "Vale un .xlsx, un .ods o un .xls. El archivo no sale de este navegador.",
  drafts: "Sigue donde lo dejaste",
  resume: "Continuar",
  discard: "Descartar",
  reallyDiscard: "Sí, perder los cambios",
  sample: "Prueba la campaña de ejemplo",
  sampleIs:
    "Ocho clanes se disputan un mapa inventado. Da las órdenes de una familia, o mira la partida entera como quien la dirige.",
  asPlayer: "Como jugador",
  asMaster: "Como máster",
  fillsThis: "Se crea en este libro, que está en blanco.",
  opensApart: "Se abre en otra ventana: este libro no se toca.",
  ownCampaign: "Dirige tu propia campaña",
  ownCampaignIs: "Elige las familias y el mapa, recoge las pujas y envía el primer turno.",
  setUp: "Crear una campaña",
  gotASheet: "¿Ya tienes tu ficha?",
  openItInExcel:
    "Guarda el adjunto del máster, ábrelo en Excel, pulsa «Habilitar edición» y abre allí este panel.",
};

export const check = {
  validate: "Validar ahora",
  live: "Las celdas grises se revisan solas mientras escribes. Pulsa un resultado para ir a su celda.",
  findings: "Errores y avisos",
  clean: "Todo en orden",
  ordersClean: "No hay errores en tus órdenes.",
  dataClean: "No hay errores en los datos.",
  tally: (errors: number, warnings: number) =>
    [
      errors && `${errors} ${errors === 1 ? "error" : "errores"}`,
      warnings && `${warnings} ${warnings === 1 ? "aviso" : "avisos"}`,
    ]
      .filter(Boolean)
      .join(" y "),
  ordersVoid: "Una orden con un error no se cumple. Corrígela antes de enviar el turno.",
  dataWrong: "Corrige los errores antes de seguir con la partida.",
  onlyWarnings: "Un aviso no anula nada, pero conviene mirarlo.",
  more: (count: number) => `Ver más (quedan ${count})`,
  staleFunctions: "Excel no tiene las funciones al día",
  staleFunctionsWhy:
    "Las celdas rojas pueden no coincidir con el panel. Guarda el libro, ciérralo y vuelve a abrirlo.",
  inactive: "El libro no está activado",
  inactiveWhy: "Las celdas rojas no calculan hasta que se activa.",
  activate: "Activar",
  damaged: (count: number) => (count === 1 ? "1 fórmula roja dañada" : `${count} fórmulas rojas dañadas`),
  damagedWhy: "Reparar no toca las celdas grises.",
  repair: "Reparar",
  unlocked: "Hay hojas sin bloquear",
  unlockedWhy: "Mientras tanto se puede escribir sobre las fórmulas rojas.",
  lock: "Volver a bloquear",
};

export const accounts = {
  title: "Cuentas del año",
  family: "Familia",
  figures: { koku: "Tesoro", income: "Ingresos", upkeep: "Mantenimiento", balance: "Balance" },
  upkeepInShort: "Mant.",
  calendar:
    "En koku. Los ingresos llegan con la cosecha, en el mes del Gallo; el mantenimiento se paga en el del Perro.",
  unsound: "Hay celdas que no se entienden. Corrígelas en «Revisar» y verás las cuentas.",
  recalculate: "Recalcular",
};

export const tools = {
  playersFiles: "Fichas de los jugadores",
  playersFilesAre:
    "Si has cambiado algún dato, emite otra vez las fichas de este turno: un zip con un libro por jugador.",
  issue: "Emitir las fichas",
  noDownload:
    "¿No se descarga nada? Puede pasar en Excel para Mac. Guarda este libro y suéltalo en la página web.",
  openWebPage: "Abrir la página web",
  spareRows: "Filas libres",
  spareRowsAre: "Cuando una lista se quede corta, añádele filas grises al final.",
  sheet: "Hoja",
  rows: "Filas",
  addRows: "Añadir filas",
  redZones: "Zonas rojas",
  redZonesAre:
    "Repone las fórmulas que falten y bloquea todo menos las celdas grises. No toca lo que has escrito.",
  activate: "Activar y reparar",
  locks: "Bloqueo",
  locksAre:
    "El bloqueo evita accidentes; no guarda secretos. Si pones contraseña, apúntala: no se puede recuperar.",
  unlock: "Desbloquear",
  newPassword: "Contraseña (opcional)",
  lock: "Bloquear",
};

export const grid = {
  sheets: "Hojas del libro",
  choices: "Opciones",
  keys: "Escribe en una celda gris, o pulsa Intro para editarla. Las flechas mueven la selección.",
  red: "Celda roja: se calcula sola.",
  locked: (cell: string): Advice => [
    `${cell} está bloqueada.`,
    "Solo se puede escribir en las celdas grises. Si faltan filas, añádelas en «Libro».",
  ],
};
