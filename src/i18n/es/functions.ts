/** Excel tells a function nothing of the user's language, so these exist in Spanish alone, like its help. */

/** Excel cuts an error's message at 255 characters, and the advice comes after the value. */
const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  if (typeof value === "number") return String(value).replace(".", ",");
  if (typeof value === "boolean") return value ? "VERDADERO" : "FALSO";
  if (typeof value !== "string") return "ese dato";
  return `«${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}»`;
}

const LONGEST_LIST = 150;

function either(choices: readonly (string | number)[]): string {
  const list = `${choices.slice(0, -1).join(", ")} o ${choices.at(-1)}`;
  return list.length > LONGEST_LIST ? `${list.slice(0, list.lastIndexOf(",", LONGEST_LIST))}, etc` : list;
}

export const refusal = (parameter: string, cause: string) => `${parameter}: ${cause}`;
export const inRow = (parameter: string, row: number) => `${parameter} (fila ${row} del rango)`;

export const notANumber = (value: unknown) => `${quote(value)} no es un número.`;
export const negative = (value: number) => `no puede ser menor que 0, y es ${quote(value)}.`;
export const notInteger = (value: number) => `debe ser un número entero, y es ${quote(value)}.`;
export const notWhole = (value: number, least: number) =>
  `debe ser un número entero, de ${least} en adelante, y es ${quote(value)}.`;
export const tooLarge = (most: number) => `no puede pasar de ${most}.`;
export const notAShare = (value: unknown, percents: readonly number[]) =>
  `debe ser ${either(percents)} %, y es ${quote(value)}.`;
export const missingWord = (choices: readonly string[]) => `falta. Escribe ${either(choices)}.`;
export const unknownWord = (value: unknown, choices: readonly string[]) =>
  `${quote(value)} no se entiende. Escribe ${either(choices)}.`;
export const notACode = (value: unknown) => `${quote(value)} no es el código de un ejército.`;

export const otherShape = (labels: string) => `debe tener las mismas filas y columnas que ${labels}.`;
export const notALabel = "tiene un error, o un dato que no es un código.";
export const noTroops = "ninguna fila tiene un código de tropa. Solo cuentan las celdas con texto.";
export const emptyArmy = (army: unknown) => `ninguna fila de tropas pertenece a ${quote(army)}.`;

export const notTwoColumns = "debe tener dos columnas: primero el nombre de cada regla y luego su valor.";
export const twoValues = (setting: string) => `${setting} aparece dos veces, con valores distintos.`;

export const templeIncome = "un templo no tiene ingreso en la tabla. Indícalo en el argumento ingreso.";
export const poorCapital =
  "una capital pobre no tiene ingreso en la tabla. Indícalo en el argumento ingreso.";
export const templeTraining = "un templo no figura en la tabla de entrenamiento.";

export const missingText = "falta. Escribe un texto o un número.";
export const notText = (value: unknown) => `${quote(value)} no es un texto ni un número.`;
export const notThere = (engagements: readonly string[]) => `esa oportunidad exige ${either(engagements)}.`;
export const noRanges = "el texto solo da alcances de noche y en penumbra. De día valen los del reglamento.";
export const noUpgrade = (profiles: readonly string[]) =>
  `esas picas no tienen mejora. VBU, ímpetu y disciplina deben ser ${either(profiles)}.`;
