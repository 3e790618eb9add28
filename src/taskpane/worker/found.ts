import { masterFile, playerFiles } from "../../files/issue";
import { type Blueprint, drawUp } from "../../game/setup/blueprint";
import { type Delivery, deliveryOf } from "./delivery";

/** The folder of turn 1, unless something on the form is wrong. */
export async function found(
  blueprint: Blueprint,
  progress: (share: number) => void,
): Promise<Delivery | undefined> {
  const { auction } = drawUp(blueprint);
  if (!auction || auction.problems.length > 0) return undefined;
  const { campaign } = auction;
  return deliveryOf(campaign.turn, [await masterFile(campaign), ...(await playerFiles(campaign, progress))]);
}
