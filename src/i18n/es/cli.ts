import type { Advice } from "../catalogue";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;
const advice = (what: string, mend: string): Advice => [what, mend];

const denied = advice(
  "No hay permiso para usarlo, u otro programa lo tiene abierto.",
  "Cierra los libros que tengas abiertos, revisa los permisos y repite la orden.",
);

export const cli = {
  about: "Lleva una campaña de Conquista Rokugan: una carpeta de libros de Excel.",
  /** By the English title that commander prints. */
  titles: {
    "Usage:": "Uso:",
    "Options:": "Opciones:",
    "Global Options:": "Opciones generales:",
    "Commands:": "Órdenes:",
    "[options]": "[opciones]",
    "[command]": "[orden]",
  },
  commands: {
    new: "crea una campaña lista para el turno 1",
    check: "valida libros de jugador o de máster, como el panel",
    recalc: "actualiza las celdas rojas de un .xlsx y deja al lado una copia del anterior",
    issue: "vuelve a escribir las fichas del último turno a partir del libro del máster",
    state: "muestra en JSON lo que contiene un libro",
    autoplay: "escribe en recibidas una ficha verosímil por cada jugador que no ha enviado ninguna",
    resolve: "resuelve el último turno y escribe la carpeta del siguiente",
    replay: "vuelve a resolver cada turno guardado y señala las diferencias",
    companion: (games: readonly string[]) =>
      `crea un libro de otro juego: ${games.join(", ")}; en francés con --lang fr`,
  },
  options: {
    json: "da el resultado en JSON",
    lang: "idioma de los mensajes (es, si se omite)",
    version: "muestra la versión",
    help: "muestra la ayuda",
    players: "genera una campaña con tantos jugadores, en vez de la de ejemplo",
    troops: "genera una campaña con tantas tropas por jugador",
    seed: "semilla de los sorteos; si se omite, una secreta al azar",
    preview: "muestra el resultado sin escribir nada",
    missingOk: "sigue aunque falten fichas: esos jugadores descansan",
    decisions: "archivo YAML o JSON con las decisiones del máster",
  },

  /** By commander's error code. */
  calls: {
    help: () => "Falta la orden.",
    unknownCommand: (name: string) => `No existe la orden «${name}».`,
    unknownOption: (name: string) => `No existe la opción «${name}».`,
    missingArgument: (name: string) => `Falta el argumento ${name}.`,
    excessArguments: (command: string) =>
      `Sobran argumentos para «${command}». Una ruta con espacios va entre comillas.`,
    optionMissingArgument: (option: string) => `Falta el valor de ${option}.`,
    invalidArgument: (option: string) => `El valor de ${option} no es válido.`,
  },
  seeHelp: "Escribe «rokugan --help» para ver las órdenes.",
  notACount: (option: string, typed: string) => `${option} necesita un número entero, no «${typed}».`,
  unknownGame: (game: string, games: readonly string[]) =>
    advice(`No hay libro para «${game}».`, `Elige entre: ${games.join(", ")}.`),
  blankSeed: advice("La semilla está vacía.", "Escribe un texto, o quita --seed para usar una al azar."),

  /** By the system's error code. */
  system: {
    ENOENT: advice("No existe.", "Revisa la ruta."),
    EEXIST: advice("Ya existe, y no se ha tocado.", "Elige otro nombre."),
    EACCES: denied,
    EPERM: denied,
    EBUSY: denied,
    EISDIR: advice("No es un archivo.", "Indica un libro .xlsx, .ods o .xls."),
    ENOTDIR: advice("La ruta pasa por un archivo donde debería haber una carpeta.", "Indica otra ruta."),
    ENOSPC: advice("El disco está lleno.", "Libera espacio y repite la orden."),
  },
  otherSystem: (message: string) =>
    advice(`El sistema no lo permite: ${message}`, "Revisa la ruta y el disco."),
  unexpected: (message: string) =>
    advice(
      `Fallo del programa: ${message}`,
      "Avisa a quien mantiene el complemento, con la orden y el libro.",
    ),

  campaignExists: advice("Aquí ya hay una campaña, y no se ha tocado.", "Elige otra carpeta."),
  noCampaign: advice("Aquí no hay ninguna campaña.", "Indica la carpeta que contiene turno-001."),
  noMaster: advice(
    "Falta el libro del máster de este turno.",
    "Devuélvelo a su sitio. Si la carpeta del turno quedó a medio copiar, quítala y resuelve de nuevo el anterior.",
  ),
  twoMasters: (other: string) =>
    advice(`A su lado está ${other}, y no dicen lo mismo.`, "Deja en la carpeta solo el que vale."),
  notMaster: advice("No es un libro de máster.", "Pon en su lugar el libro del máster de este turno."),
  otherTurn: (found: number, expected: number) =>
    advice(
      `Es el libro del turno ${found}, pero está en la carpeta del turno ${expected}.`,
      "Pon en su lugar el libro de este turno, o corrige su celda Turno.",
    ),

  tally: (errors: number, warnings: number) =>
    `${errors === 0 ? "sin errores" : counted(errors, "error", "errores")}, ${warnings === 0 ? "sin avisos" : counted(warnings, "aviso", "avisos")}.`,
  nothingWritten: "No se ha escrito nada. Corrige los errores y repite la orden.",
  created: (players: number) => `Campaña creada, con ${counted(players, "jugador", "jugadores")}.`,
  whereIs: (master: string, issued: string, mail: string) => [
    `  Libro del máster (secreto): ${master}`,
    `  Fichas: ${issued}`,
    `  Correos listos para enviar: ${mail}`,
  ],
  companionCreated: (file: string) =>
    `Libro creado: ${file}. Ábrelo con el panel, en Excel o como página web.`,
  recalculated: (file: string, backup: string) => `${file}: recalculado. El anterior queda en ${backup}`,
  issued: (files: number, turn: number, folder: string) =>
    `${counted(files, "ficha", "fichas")} del turno ${turn} en ${folder}`,
  autoplayed: (files: number, folder: string) =>
    files > 0
      ? `${counted(files, "ficha escrita", "fichas escritas")} en ${folder}`
      : "No falta ninguna ficha.",

  week: {
    sheets: (turn: number) => `Fichas del turno ${turn}`,
    strays: "Otros archivos",
    sent: (moment: string, isLate: boolean) => `enviada el ${moment}${isLate ? ", fuera de plazo" : ""}`,
    actions: (count: number) => (count === 0 ? "ninguna acción" : counted(count, "acción", "acciones")),
    mark: (mark: string) => `marca ${mark}`,
    played: "es la que se juega",
    questionKey: (key: string) => `Se responde con una decisión «respuesta» sobre «${key}».`,
    leftBehind: (names: readonly string[]) => `No pasan al libro del turno siguiente: ${names.join(", ")}.`,
    incomplete: (inbox: string) => [
      `El turno espera por lo marcado con «!». Añade o quita archivos en ${inbox}`,
      "Para seguir tal como está, añade --missing-ok: quien no tenga una ficha que valga descansa.",
    ],
    choose: (player: string, mark: string) =>
      `Para jugar una de esas fichas, pasa con --decisions un archivo que diga: - { kind: ficha, subject: ${player}, value: ${mark} }`,
    unusedDecisions: "Hay decisiones que no se aplican a nada. Corrígelas o quítalas.",
    unwritten: "No se ha escrito nada.",
    resolved: (turn: number) => `Turno ${turn} resuelto.`,
  },
  alreadyResolved: advice(
    "Otra orden acaba de escribir este turno, y no se ha tocado.",
    "No hace falta repetirla.",
  ),
  badDecisions: (line: number) =>
    advice(
      `La línea ${line} no se entiende como decisión.`,
      'Escribe, en UTF-8, una lista así: - { kind: excusa, subject: leon, value: "" }',
    ),
  unknownDecision: (line: number, kind: string, kinds: readonly string[]) =>
    advice(`Línea ${line}: no hay decisiones de la clase «${kind}».`, `Elige entre: ${kinds.join(", ")}.`),

  replay: {
    nothing: "Todavía no se ha resuelto ningún turno.",
    same: (turn: number) => `Turno ${turn}: mismo resultado.`,
    edited: (turn: number, edits: number) =>
      `Turno ${turn}: mismo resultado, y después ${counted(edits, "cambio", "cambios")} del máster.`,
    differs: (turn: number) => `Turno ${turn}: el resultado guardado NO es el que dan sus archivos.`,
    unplayable: (turn: number) => `Turno ${turn}: no se puede repetir, por errores en un libro del máster.`,
    rowAdded: "fila añadida",
    rowRemoved: "fila quitada",
  },
};
