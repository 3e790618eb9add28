import { Button, makeStyles } from "@fluentui/react-components";
import type { ReportLine } from "../../game/state/knowledge";
import type { Address } from "../../sheets/address";
import { useAllTexts } from "../all-texts";
import { goTo } from "../commands";
import { HAIRLINE } from "../ui/theme";
import { isLetter, Scroll } from "./Scroll";

const useStyles = makeStyles({
  line: {
    display: "flex",
    alignItems: "start",
    gap: "8px",
    paddingTop: "8px",
    borderTop: HAIRLINE,
  },
  text: { flex: 1, whiteSpace: "pre-line" },
  unit: { minWidth: "44px" },
});

export function Line({ line, cell }: { line: ReportLine; cell?: Address }) {
  const styles = useStyles();
  const { reportTab } = useAllTexts();
  if (isLetter(line)) return <Scroll letter={line} />;
  return (
    <div className={styles.line}>
      <span className={styles.text}>{line.text}</span>
      {cell && line.unit && (
        <Button
          size="small"
          className={styles.unit}
          aria-label={reportTab.goTo(line.unit)}
          title={reportTab.goTo(line.unit)}
          onClick={() => goTo(cell)}
        >
          {line.unit}
        </Button>
      )}
    </div>
  );
}
