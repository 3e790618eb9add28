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

export const functions = {
  refusal: (parameter: string, cause: string) => `${parameter}: ${cause}`,
  inRow: (parameter: string, row: number) => `${parameter} (fila ${row} del rango)`,

  notANumber: (value: unknown) => `${quote(value)} no es un número.`,
  negative: (value: number) => `no puede ser menor que 0, y es ${quote(value)}.`,
  notInteger: (value: number) => `debe ser un número entero, y es ${quote(value)}.`,
  notWhole: (value: number, least: number) =>
    `debe ser un número entero, de ${least} en adelante, y es ${quote(value)}.`,
  tooLarge: (most: number) => `no puede pasar de ${most}.`,
  notAShare: (value: unknown, percents: readonly number[]) =>
    `debe ser ${either(percents)} %, y es ${quote(value)}.`,
  missingWord: (choices: readonly string[]) => `falta. Escribe ${either(choices)}.`,
  unknownWord: (value: unknown, choices: readonly string[]) =>
    `${quote(value)} no se entiende. Escribe ${either(choices)}.`,
  notACode: (value: unknown) => `${quote(value)} no es el código de un ejército.`,

  otherShape: (labels: string) => `debe tener las mismas filas y columnas que ${labels}.`,
  noTroops: "ninguna fila tiene un código de tropa. Solo cuentan las celdas con texto.",
  emptyArmy: (army: unknown) => `ninguna fila de tropas pertenece a ${quote(army)}.`,

  notTwoColumns: "debe tener dos columnas: el nombre de cada regla y su valor.",
  twoValues: (setting: string) => `${setting} aparece dos veces, con valores distintos.`,

  templeIncome: "un templo no tiene ingreso en la tabla. Indícalo en el argumento ingreso.",
  poorCapital: "una capital pobre no tiene ingreso en la tabla. Indícalo en el argumento ingreso.",
  templeTraining: "un templo no figura en la tabla de entrenamiento.",

  missingText: "falta. Escribe un texto o un número.",
  notText: (value: unknown) => `${quote(value)} no es un texto ni un número.`,
  notThere: (engagements: readonly string[]) => `esa oportunidad exige ${either(engagements)}.`,
  noRanges: "el texto solo da alcances de noche y en penumbra. De día valen los del reglamento.",
  noUpgrade: (profiles: readonly string[]) =>
    `esas picas no tienen mejora. VBU, ímpetu y disciplina deben ser ${either(profiles)}.`,
};
