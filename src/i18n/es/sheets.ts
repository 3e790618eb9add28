import type { SheetProblem } from "../../sheets/misreads";
import type { Advice, Catalogue } from "../catalogue";

interface SheetTexts {
  readonly empty: Advice;
  readonly foreign: Advice;
  readonly newer: (format: number) => Advice;
  readonly problems: Catalogue<SheetProblem, Advice>;
}

export const sheets: SheetTexts = {
  empty: ["El libro está vacío.", "Abre la ficha que te envió el máster."],
  foreign: [
    "Este libro no es de Conquista Rokugan.",
    "Abre la ficha que te envió el máster, sin quitarle la hoja Inicio.",
  ],
  newer: (format) => [
    `Este libro tiene el formato ${format}, más nuevo que este programa.`,
    "Actualiza Conquista Rokugan y vuelve a abrirlo.",
  ],
  problems: {
    missingSheet: ({ sheet }) => [
      `Falta la hoja ${sheet}.`,
      "Devuélvele su nombre o cópiala del archivo original.",
    ],
    missingHeader: ({ sheet, header }) => [
      `En la hoja ${sheet} falta el encabezado «${header}».`,
      "Vuelve a escribirlo o cópialo del archivo original.",
    ],
    repeatedHeader: ({ header }) => [
      `El encabezado «${header}» está repetido.`,
      "Cambia el nombre del que hayas añadido.",
    ],
    blank: ({ header }) => [`Falta «${header}».`, "Rellena la celda, o vacía toda la fila si sobra."],
    errorValue: ({ error }) => [
      `La celda muestra el error ${error}.`,
      "Escribe el valor en lugar de la fórmula.",
    ],
    uncalculated: () => [
      "La celda tiene una fórmula sin calcular.",
      "Escribe el valor, o abre el archivo y guárdalo de nuevo.",
    ],
    merged: () => [
      "La celda está combinada con la de arriba y no se sabe si su valor vale para esta fila.",
      "Separa las celdas y rellena cada fila.",
    ],
    valuesApart: () => [
      "Los valores ya no están junto a sus nombres, y las fórmulas pueden no encontrarlos.",
      "Devuélvelos a la columna siguiente a la de los nombres.",
    ],
    copiedSheet: ({ sheet }) => [
      `Esta copia de la hoja ${sheet} no se lee.`,
      `Si lo que vale está aquí, pásalo a la hoja ${sheet}.`,
    ],
    respell: ({ text, spelling, isNumber }) => [
      isNumber
        ? `«${text}» está guardado como texto, y las fórmulas pueden no contarlo.`
        : `Las fórmulas pueden no reconocer «${text}».`,
      isNumber ? "Escribe de nuevo la cifra, sin comillas ni espacios." : `Escríbelo así: ${spelling}`,
    ],
    notANumber: ({ text }) => [
      `«${text}» no se entiende como número.`,
      "Escribe solo la cifra, como 3 o 2,5, sin separar los miles.",
    ],
    notWhole: ({ text }) => [`${text} no es un número entero.`, "Escríbelo sin decimales ni porcentaje."],
    outOfRange: ({ text, least, most }) => [
      `${text} está fuera de lo admitido.`,
      `Escribe un número de ${least} a ${most}.`,
    ],
    notNumbers: ({ text }) => [
      `«${text}» no es una lista de estaciones; quizá la hoja lo convirtió en fecha o en decimal.`,
      "Da a la celda formato de texto y escríbela como 1-2-3.",
    ],
    unknownWord: ({ text, choices, nearest }) => [
      `«${text}» no es una de las opciones.`,
      nearest ? `¿Querías decir «${nearest}»?` : `Elige entre: ${choices.join(", ")}.`,
    ],
  },
};
