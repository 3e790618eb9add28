import type { View } from "../../game/view";

/** Like the workbook that it carries, the mail to a player is always Spanish. */
export const mail = {
  subject: ({ name, turn, player }: View) =>
    `${name || "Conquista Rokugan"}: turno ${turn} (${player.family})`,
  body: ({ turn, player, deadline, timeZone, notice }: View) => [
    `Saludos, familia ${player.family}:`,
    "",
    turn > 1
      ? `Adjunta va tu ficha del turno ${turn}. En su hoja Informe tienes lo que pasó en el anterior.`
      : "Adjunta va tu ficha del primer turno.",
    player.eliminated
      ? "Tu familia ha quedado fuera de la partida, así que no hace falta que la devuelvas."
      : "Guárdala, rellena las celdas grises y responde a este mensaje con ella adjunta.",
    ...(deadline && !player.eliminated ? ["", `Plazo: ${deadline} (${timeZone})`] : []),
    ...(notice ? ["", notice] : []),
    "",
  ],
};
