import type { Gravity } from "../../game/findings";

export const gravity: Record<Gravity, string> = {
  unclear: "Incompris",
  illegal: "Interdit",
  warning: "Avertissement",
};
