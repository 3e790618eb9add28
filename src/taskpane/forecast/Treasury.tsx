import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useMemo } from "react";
import { type TreasuryMonth, treasuryForecast } from "../../game/forecast/treasury";
import { isUpkeep, monthOf } from "../../rules/calendar";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { Banner } from "../ui/Banner";
import { Card, Note } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Table } from "../ui/Table";
import { inks } from "../ui/theme";

const useStyles = makeStyles({
  chart: {
    display: "grid",
    gridAutoFlow: "column",
    gridAutoColumns: "minmax(0, 1fr)",
    fontSize: "clamp(10px, 1.8vw, 12px)",
  },
  month: {
    display: "grid",
    gridTemplateRows: "140px auto",
    justifyItems: "center",
    gap: "18px",
    padding: "20px 0 4px",
  },
  due: { borderRadius: tokens.borderRadiusMedium, backgroundColor: inks.paper, fontWeight: 700 },
  plot: { position: "relative", width: "100%" },
  zero: { position: "absolute", insetInline: 0, borderTop: `1px solid ${tokens.colorNeutralForeground3}` },
  bar: {
    position: "absolute",
    insetInline: "14%",
    display: "flex",
    justifyContent: "center",
    backgroundColor: inks.gold,
  },
  debt: { backgroundColor: inks.bad, color: inks.bad, "& span": { top: "100%", bottom: "auto" } },
  amount: { position: "absolute", bottom: "100%", lineHeight: "16px", whiteSpace: "nowrap" },
  name: {
    "@media (max-width: 719px)": {
      writingMode: "vertical-rl",
      rotate: "180deg",
      textAlign: "right",
      fontSize: "12px",
    },
  },
});

/** Whether the next upkeep can be paid. */
export function UpkeepVerdict({ year }: { year: readonly TreasuryMonth[] }) {
  const { forecast } = useAllTexts();
  const due = year.find(({ turn }) => isUpkeep(turn));
  if (!due) return null;
  const [title, text] = due.koku < 0 ? forecast.cannotPay(due) : forecast.canPay(due);
  return <Banner tone={due.koku < 0 ? "warning" : "check"} title={title} text={text} />;
}

export function Treasury({ sheet: { view, orders } }: { sheet: OpenPlayer }) {
  const styles = useStyles();
  const { forecast, months } = useAllTexts();
  const year = useMemo(() => treasuryForecast(view, orders), [view, orders]);
  const amounts = year.map(({ koku }) => koku);
  const [low, high] = [Math.min(0, ...amounts), Math.max(1, ...amounts)];
  const percent = (koku: number) => `${(100 * koku) / (high - low)}%`;
  return (
    <Card title={forecast.treasury}>
      <UpkeepVerdict year={year} />
      <div className={styles.chart} role="img" aria-label={forecast.treasuryChart}>
        {year.map(({ turn, koku }) => (
          <div key={turn} className={mergeClasses(styles.month, isUpkeep(turn) && styles.due)}>
            <div className={styles.plot}>
              <div
                className={mergeClasses(styles.bar, koku < 0 && styles.debt)}
                style={{ bottom: percent(Math.min(0, koku) - low), height: percent(Math.abs(koku)) }}
              >
                <span className={styles.amount}>{Math.floor(koku)}</span>
              </div>
              <div className={styles.zero} style={{ bottom: percent(-low) }} />
            </div>
            <span className={styles.name}>{months[monthOf(turn)]}</span>
          </div>
        ))}
      </div>
      <Note>{forecast.treasuryIs}</Note>
      <Fold title={forecast.monthByMonth}>
        <Table
          headers={forecast.treasuryColumns}
          rows={year.map(({ turn, harvest, upkeep, spent, koku }) => [
            months[monthOf(turn)],
            ...[harvest, -upkeep, -spent].map((amount) => amount || ""),
            koku,
          ])}
        />
      </Fold>
    </Card>
  );
}
