import { leftBehind } from "../../sheets/rokugan/left-behind";
import { useAllTexts } from "../all-texts";
import { gameOf, usePane } from "../store";
import { Banner } from "../ui/Banner";

/** The sheets and columns that the master has added, which the next turn's workbook will not have. */
export function LeftBehind() {
  const { weekTab } = useAllTexts();
  const game = usePane(gameOf);
  const names = game ? leftBehind(game.reading) : [];
  return (
    names.length > 0 && (
      <Banner tone="warning" title={weekTab.leftBehind} text={weekTab.leftBehindWhy(names)} />
    )
  );
}
