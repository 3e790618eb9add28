/** The workbooks and drafts that a turn's folder starts with. */
import pMap from "p-map";
import type { Campaign } from "../game/state/campaign";
import type { Player } from "../game/state/players";
import { viewFor } from "../game/view";
import { drawMaster, type Notes } from "../sheets/rokugan/master";
import { drawPlayer } from "../sheets/rokugan/player";
import { draftFor } from "./draft";
import { ISSUED, MAIL, masterFileName, playerFileName, type TurnFile } from "./turn-folder";
import { writeXlsx } from "./write";

/** One workbook is drawn while others are being compressed, and no more than these are ever in memory. */
export const A_FEW_AT_ONCE = { concurrency: 3 };

/** What goes out to the players: each one's workbook, and a mail that carries it. */
export async function playerFiles(
  campaign: Campaign,
  onProgress?: (share: number) => void,
): Promise<TurnFile[]> {
  let written = 0;
  async function filesFor({ id }: Player): Promise<TurnFile[]> {
    const view = viewFor(campaign, id);
    const [name, bytes] = [playerFileName(id, campaign.turn), await writeXlsx(drawPlayer(view))];
    onProgress?.(++written / campaign.players.length);
    return [
      { path: `${ISSUED}/${name}`, bytes },
      { path: `${MAIL}/${playerFileName(id, campaign.turn, "eml")}`, bytes: draftFor(view, name, bytes) },
    ];
  }
  return (await pMap(campaign.players, filesFor, A_FEW_AT_ONCE)).flat();
}

export async function masterFile(...master: Parameters<typeof drawMaster>): Promise<TurnFile> {
  return { path: masterFileName(master[0].turn), bytes: await writeXlsx(drawMaster(...master)) };
}

/** Every file of a campaign's first turn. */
export const turnFiles = async (campaign: Campaign, notes?: Notes): Promise<TurnFile[]> => [
  await masterFile(campaign, notes),
  ...(await playerFiles(campaign)),
];
