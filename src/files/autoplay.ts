import pMap from "p-map";
import { autoplay } from "../game/autoplay";
import type { Campaign } from "../game/state/campaign";
import type { PlayerId } from "../game/state/players";
import { viewFor } from "../game/view";
import { drawPlayer } from "../sheets/rokugan/player";
import { A_FEW_AT_ONCE } from "./issue";
import { playerFileName, type TurnFile } from "./turn-folder";
import { writeXlsx } from "./write";

/** Each player's workbook as that player might have returned it. It goes through the intake like any other. */
export function autoplayed(campaign: Campaign, players: readonly PlayerId[]): Promise<TurnFile[]> {
  async function fileOf(id: PlayerId): Promise<TurnFile> {
    const view = viewFor(campaign, id);
    return {
      path: playerFileName(id, campaign.turn),
      bytes: await writeXlsx(drawPlayer(view, autoplay(view))),
    };
  }
  return pMap(players, fileOf, A_FEW_AT_ONCE);
}
