import { openInBrowser } from "../../excel/office";
import { usePane, useTexts } from "../store";
import { Action } from "./Action";
import { Note, Row } from "./Card";

/** Goes with every download, since Excel for Mac may drop one silently. */
export function WebPageOffer({ why }: { why?: string }) {
  const { tools } = useTexts();
  if (usePane((pane) => pane.door) !== "excel") return null;
  return (
    <>
      <Note>{why ?? tools.noDownload}</Note>
      <Row>
        <Action icon="open" onClick={() => openInBrowser(location.origin + location.pathname)}>
          {tools.openWebPage}
        </Action>
      </Row>
    </>
  );
}
