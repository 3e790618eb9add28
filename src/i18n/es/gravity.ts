import type { Gravity } from "../../game/findings";

export const gravity: Record<Gravity, string> = {
  unclear: "No se entiende",
  illegal: "No permitido",
  warning: "Aviso",
};
