import type { ExcelErrorCode } from "../../excel/errors";
import type { Advice } from "../catalogue";

export const excel: Record<ExcelErrorCode, Advice> = {
  editing: ["Hay una celda a medio escribir.", "Haz clic en la hoja, pulsa Intro y vuelve a intentarlo."],
  passwordNeeded: [
    "Excel no deja desbloquear las hojas.",
    "Si tienen contraseña, escríbela. Si no, quita el bloqueo en Revisar > Desproteger hoja y vuelve a intentarlo.",
  ],
  wrongPassword: ["La contraseña no es correcta.", "Revisa las mayúsculas y vuelve a escribirla."],
  locked: [
    "Excel no deja escribir ahí: la celda o el libro están bloqueados.",
    "Si ves «Habilitar edición», púlsalo. Si es una celda gris, repara el libro desde el panel.",
  ],
  stillUnlocked: [
    "La operación quedó a medias y puede haber hojas sin bloquear.",
    "Lo que escribiste sigue ahí. Activa el libro de nuevo para bloquearlas.",
  ],
  notEmpty: ["Este libro ya tiene datos.", "Abre un libro en blanco y vuelve a intentarlo allí."],
  sheetMissing: [
    "Falta una hoja, o ha cambiado de nombre.",
    "Valida el libro para saber cuál es y devuélvele su nombre.",
  ],
  tooLarge: [
    "Hay más celdas de las que Excel puede entregar al panel.",
    "Pulsa Ctrl+Fin en cada hoja y borra lo que haya quedado lejos de las tablas.",
  ],
  unexpected: [
    "Excel no pudo terminar la operación.",
    "Lo que escribiste sigue ahí. Vuelve a intentarlo; si se repite, guarda el libro y ábrelo de nuevo.",
  ],
};
