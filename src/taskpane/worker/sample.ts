import { masterFileName, playerFileName } from "../../files/turn-folder";
import { newCampaign } from "../../game/setup/new-campaign";
import type { Player } from "../../game/state/players";
import { viewFor } from "../../game/view";
import type { Drawing } from "../../sheets/drawing";
import { drawMaster } from "../../sheets/rokugan/master";
import { drawPlayer } from "../../sheets/rokugan/player";

import { secretSeed } from "../secret-seed";

export type Role = "player" | "master";

/** A master may go on to play his sample for real, so its seed is a secret one (R40). */
export function sample(role: Role): { name: string; drawing: Drawing } {
  const seed = role === "master" ? secretSeed() : "muestra";
  const campaign = newCampaign({ seed });
  if (role === "master") return { name: masterFileName(campaign.turn), drawing: drawMaster(campaign) };
  const { id } = campaign.players[0] as Player;
  return { name: playerFileName(id, campaign.turn), drawing: drawPlayer(viewFor(campaign, id)) };
}
