import { autoplay } from "../game/autoplay";
import type { Campaign } from "../game/state/campaign";
import type { PlayerId } from "../game/state/players";
import { viewFor } from "../game/view";
import { drawPlayer } from "../sheets/rokugan/player";
import { playerFileName, type TurnFile } from "./turn-folder";
import { writeXlsx } from "./write";

/** Each player's workbook as that player might have returned it. It goes through the intake like any other. */
export async function autoplayed(campaign: Campaign, players: readonly PlayerId[]): Promise<TurnFile[]> {
  const files: TurnFile[] = [];
  for (const id of players) {
    const view = viewFor(campaign, id);
    files.push({
      path: playerFileName(id, campaign.turn),
      bytes: await writeXlsx(drawPlayer(view, autoplay(view))),
    });
  }
  return files;
}
