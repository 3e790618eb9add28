import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { isError } from "../../game/findings";
import type { CellFinding } from "../../sheets/findings";
import { goTo } from "../commands";
import { usePane, useTexts } from "../store";
import { Banner } from "../ui/Banner";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { HAIRLINE } from "../ui/theme";
import { useTones } from "../ui/tones";

const useStyles = makeStyles({
  finding: {
    display: "grid",
    gap: "4px",
    width: "100%",
    padding: "9px 10px 10px",
    border: HAIRLINE,
    borderLeft: "4px solid var(--tone)",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    color: "inherit",
    font: "inherit",
    textAlign: "left",
    overflowWrap: "anywhere",
    cursor: "pointer",
    ":hover": { backgroundColor: "var(--wash)" },
  },
  top: {
    display: "flex",
    alignItems: "center",
    gap: "6px",
    color: "var(--tone)",
    fontSize: "12px",
    fontWeight: 600,
  },
  cell: {
    marginLeft: "auto",
    padding: "0 6px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    color: tokens.colorNeutralForeground2,
  },
  mend: { color: tokens.colorNeutralForeground3, fontSize: "13px", lineHeight: "18px" },
});

/** The verdict on the open workbook, and then each finding, errors first. */
export function Findings() {
  const { check } = useTexts();
  const findings = usePane((pane) => pane.findings);
  const isPlayer = usePane(({ opened }) => opened?.kind === "player");
  const errors = findings.filter(isError);
  const warnings = findings.filter((finding) => !isError(finding));
  return (
    <>
      <div aria-live="polite">
        {findings.length === 0 ? (
          <Banner tone="check" title={check.clean} text={isPlayer ? check.ordersClean : check.dataClean} />
        ) : (
          <Banner
            tone={errors.length > 0 ? "illegal" : "warning"}
            title={check.tally(errors.length, warnings.length)}
            text={errors.length === 0 ? check.onlyWarnings : isPlayer ? check.ordersVoid : check.dataWrong}
          />
        )}
      </div>
      <Paged label={check.findings} items={[...errors, ...warnings]}>
        {(finding) => <Finding finding={finding} />}
      </Paged>
    </>
  );
}

function Finding({ finding }: { finding: CellFinding }) {
  const styles = useStyles();
  const texts = useTexts();
  const { gravity, sheet, row, column, cell, what, mend } = finding;
  return (
    <button
      className={mergeClasses(styles.finding, useTones()[gravity])}
      onClick={() => goTo({ sheet, row, column })}
    >
      <span className={styles.top}>
        <Icon name={gravity} size={16} />
        {texts.gravity[gravity]}
        <span className={styles.cell}>{`${sheet}!${cell}`}</span>
      </span>
      <span>{what}</span>
      <span className={styles.mend}>{mend}</span>
    </button>
  );
}
