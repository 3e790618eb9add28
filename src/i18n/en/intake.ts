import type { Texts } from "../languages";

const ASK_AGAIN = "Ask the player to fill in the sheet that you sent for this turn.";

export const intake: Texts["intake"] = {
  status: {
    sent: "sheet received",
    missing: "sheet missing",
    late: "sheet sent after the deadline",
    damaged: "sheet with damaged tabs or headers",
    several: "several different sheets",
    choiceMissing: "the chosen sheet is not there, or several have that name",
    rested: "rests",
    automatic: "no owner: plays by itself",
    notExpected: "no sheet expected",
  },
  mismatches: {
    notASheet: () => [
      "This workbook is not a player’s sheet, and is not used.",
      "If it was meant as one, it has lost its Inicio sheet: ask for it again.",
    ],
    unsigned: () => ["Its General sheet no longer gives its campaign, player and turn.", ASK_AGAIN],
    otherCampaign: ({ player }) => [
      `It is ${player}’s sheet in another campaign, and is not used.`,
      ASK_AGAIN,
    ],
    otherTurn: ({ player, turn }) => [
      `It is ${player}’s sheet for turn ${turn}, and is not used.`,
      ASK_AGAIN,
    ],
    unknownPlayer: ({ player }) => [
      `It says it is from “${player}”, who is not in this campaign.`,
      ASK_AGAIN,
    ],
    otherUnits: ({ player }) => [
      `It says it is from ${player}, but has none of that player’s units.`,
      "See who sent it: the Jugador cell may have been changed.",
    ],
  },
  changed: ({ issued, found, isDeleted }) =>
    isDeleted
      ? `The row of “${issued}” is gone.`
      : `It says “${found ?? ""}” instead of “${issued ?? ""}”. The change does not count.`,
};
