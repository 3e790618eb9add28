import { useMemo } from "react";
import { usePane } from "../store";

/** With no thousands separator, which would be an error if it were typed into a cell. */
export function useNumbers(): Intl.NumberFormat {
  const language = usePane((pane) => pane.language);
  return useMemo(
    () => new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false }),
    [language],
  );
}
