import { folderName, masterFileName, turnFiles } from "../../files/turn-folder";
import { zip } from "../../files/zip";
import { type Blueprint, drawUp } from "../../game/setup/blueprint";
import type { Delivery } from "./delivery";

/** The folder of turn 1, unless something on the form is wrong. */
export async function found(
  blueprint: Blueprint,
  progress: (share: number) => void,
): Promise<Delivery | undefined> {
  const { auction } = drawUp(blueprint);
  if (!auction || auction.problems.length > 0) return undefined;
  const { campaign } = auction;
  const files = await turnFiles(campaign);
  progress(1);
  const folder = folderName(campaign.turn);
  const name = masterFileName(campaign.turn);
  return {
    turn: campaign.turn,
    zip: {
      name: `${folder}.zip`,
      bytes: zip(files.map(({ path, bytes }) => ({ path: `${folder}/${path}`, bytes }))),
    },
    master: { name, bytes: files.find(({ path }) => path === name)?.bytes as Uint8Array },
  };
}
