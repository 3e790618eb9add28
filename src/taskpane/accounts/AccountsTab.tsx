import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useMemo } from "react";
import { figuresOf } from "../../game/figures";
import { recalculate } from "../commands";
import { Treasury } from "../forecast/Treasury";
import { type OpenRokugan, rokuganOf, usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Column, Note } from "../ui/Card";
import { Table } from "../ui/Table";
import { inks } from "../ui/theme";
import { useNumbers } from "../ui/useNumbers";

const FIGURES = ["koku", "income", "upkeep", "balance"] as const;

const useStyles = makeStyles({
  tiles: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fit, minmax(110px, 1fr))",
    gap: "8px",
    margin: 0,
  },
  tile: { padding: "10px 12px", borderRadius: tokens.borderRadiusMedium, backgroundColor: inks.paper },
  term: { color: tokens.colorNeutralForeground3, fontSize: "12px" },
  amount: { margin: 0, font: `600 26px/32px ${inks.serif}` },
  deficit: { color: inks.bad },
});

export default function AccountsTab() {
  const { accounts } = useTexts();
  const opened = usePane(rokuganOf);
  if (!opened) return null;
  return (
    <Column>
      <Card title={accounts.title}>
        {opened.sound ? <Ledger opened={opened} /> : <Banner tone="warning" title={accounts.unsound} />}
        <Note>{accounts.calendar}</Note>
      </Card>
      {opened.kind === "player" && opened.sound && <Treasury sheet={opened} />}
      <Action icon="refresh" onClick={recalculate}>
        {accounts.recalculate}
      </Action>
    </Column>
  );
}

function accountsIn(opened: OpenRokugan) {
  const figures = figuresOf(opened.kind === "player" ? opened.view : opened.campaign);
  const players = opened.kind === "player" ? [opened.view.player] : opened.campaign.players;
  return players.flatMap(({ id, family }) => {
    const accounts = figures.accounts(id);
    return accounts ? [{ family, ...accounts }] : [];
  });
}

function Ledger({ opened }: { opened: OpenRokugan }) {
  const styles = useStyles();
  const { accounts } = useTexts();
  const numbers = useNumbers();
  const rows = useMemo(() => accountsIn(opened), [opened]);
  const [own] = rows;

  if (opened.kind === "player" && own) {
    return (
      <dl className={styles.tiles}>
        {FIGURES.map((figure) => (
          <div key={figure} className={styles.tile}>
            <dt className={styles.term}>{accounts.figures[figure]}</dt>
            <dd className={mergeClasses(styles.amount, own[figure] < 0 && styles.deficit)}>
              {numbers.format(own[figure])}
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <Table
      headers={[
        accounts.family,
        ...FIGURES.map((figure) => (figure === "upkeep" ? accounts.upkeepInShort : accounts.figures[figure])),
      ]}
      rows={rows.map((row) => [row.family, ...FIGURES.map((figure) => row[figure])])}
    />
  );
}
