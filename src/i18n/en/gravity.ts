import type { Gravity } from "../../game/findings";

export const gravity: Record<Gravity, string> = {
  unclear: "Not understood",
  illegal: "Not allowed",
  warning: "Warning",
};
