import type { FileProblem } from "../../files/errors";
import type { Advice, Catalogue } from "../catalogue";

const TRIM = "Quítale las imágenes y las hojas añadidas, y guárdalo de nuevo.";

export const files: Catalogue<FileProblem, Advice> = {
  empty: () => ["El archivo está vacío.", "Guárdalo o pídelo de nuevo."],
  truncated: () => ["El archivo está incompleto o dañado.", "Descárgalo o pídelo de nuevo."],
  encrypted: () => [
    "El archivo está cifrado con contraseña.",
    "Guarda una copia sin contraseña de apertura.",
  ],
  foreign: () => ["El archivo no es una hoja de cálculo.", "Usa un archivo .xlsx, .ods o .xls."],
  notXlsx: () => ["Solo se puede recalcular un archivo .xlsx.", "Guárdalo como .xlsx."],
  chartSheet: () => [
    "Tiene un gráfico en una pestaña propia, que se perdería al recalcular.",
    "Mueve el gráfico a una hoja con celdas.",
  ],
  tooLarge: ({ megabytes }) => [`El archivo pasa del límite de ${megabytes} MB.`, TRIM],
  tooLargeUnpacked: ({ megabytes }) => [
    `Descomprimido, el archivo pasa del límite de ${megabytes} MB.`,
    TRIM,
  ],
  tooManyRows: ({ rows }) => [
    `Una hoja pasa del límite de ${rows} filas.`,
    "Elimina las filas que sobran al final.",
  ],
  tooManyCells: ({ cells }) => [
    `El libro pasa del límite de ${cells} celdas.`,
    "Elimina las filas y columnas que sobran al final.",
  ],
  tooManyTexts: ({ texts }) => [`El libro pasa del límite de ${texts} textos distintos.`, TRIM],
  tooManyFiles: ({ files }) => [
    `El archivo contiene más de ${files} archivos.`,
    "Saca de él solo las fichas.",
  ],
  tooDeep: () => ["Hay demasiados mensajes o zips unos dentro de otros.", "Saca de ellos las fichas."],
  manyOversized: () => [
    "Contiene varios archivos demasiado grandes, y no se ha usado nada de él.",
    "Saca de él las fichas.",
  ],
  outlookMessage: () => [
    "Es un mensaje .msg de Outlook, que no se puede leer.",
    "Guarda su adjunto, o el mensaje como .eml.",
  ],
  noAttachment: () => ["El mensaje no trae ningún adjunto.", "Si debía traer una ficha, pídela de nuevo."],
};
