import type { Address } from "../../sheets/address";
import { usePane } from "../store";
import { Banner } from "../ui/Banner";

/** What the checker says of the row that a control has written. */
export function RowFindings({ at }: { at: Address }) {
  return usePane((pane) => pane.findings)
    .filter(({ sheet, row }) => sheet === at.sheet && row === at.row)
    .map(({ gravity, what, mend }, index) => <Banner key={index} tone={gravity} title={what} text={mend} />);
}
