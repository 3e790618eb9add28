import { useEffect, useState } from "react";
import { usePane } from "../store";
import { openFile } from "../workbook/opening";

/**
 * Opens a file dropped anywhere on the web page, and tells whether one is being held over it. A tab that
 * takes files itself calls `preventDefault` on the drop.
 */
export function useFileDrop(): boolean {
  const onPage = usePane((pane) => pane.door === "page");
  const [dropping, setDropping] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) =>
      window.addEventListener(type, listener, { signal: listening.signal });

    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(onPage);
    });
    on("dragleave", () => setDropping(false));
    on("drop", (event) => {
      setDropping(false);
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      // Inside Excel too, or the browser would leave the pane for the file.
      event.preventDefault();
      if (onPage) void openFile(file);
    });
    return () => listening.abort();
  }, [onPage]);

  return dropping;
}
