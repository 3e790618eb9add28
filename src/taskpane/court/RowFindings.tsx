import type { Address } from "../../sheets/address";
import type { CellFinding } from "../../sheets/findings";
import { usePane } from "../store";
import { Banner } from "../ui/Banner";

/** Warnings about the whole family are put on the first row, for want of a better place. */
export const isAboutRow = ({ sheet, row, code }: CellFinding, at: Address): boolean =>
  sheet === at.sheet && row === at.row && !["cardsInHand", "upkeepShortfall"].includes(code);

/** What the checker says of the row that a control has written. */
export function RowFindings({ at }: { at: Address }) {
  return usePane((pane) => pane.findings)
    .filter((finding) => isAboutRow(finding, at))
    .map(({ gravity, what, mend }, index) => <Banner key={index} tone={gravity} title={what} text={mend} />);
}
