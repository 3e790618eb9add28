import { Button, makeStyles } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { useTexts } from "../store";

const useStyles = makeStyles({
  list: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "8px",
    margin: 0,
    padding: 0,
    listStyleType: "none",
    overflowWrap: "anywhere",
  },
});

interface Props<Item> {
  readonly items: readonly Item[];
  readonly label?: string;
  /** How many are drawn at a time. */
  readonly by?: number;
  readonly children: (item: Item, index: number) => ReactNode;
}

/** A list that may run to thousands, which would stall the pane if they were all drawn. */
export function Paged<Item>({ items, label, by = 40, children }: Props<Item>) {
  const styles = useStyles();
  const { check } = useTexts();
  const [limit, setLimit] = useState(by);
  if (items.length === 0) return null;
  return (
    <>
      <ul className={styles.list} aria-label={label}>
        {items.slice(0, limit).map((item, index) => (
          <li key={index}>{children(item, index)}</li>
        ))}
      </ul>
      {items.length > limit && (
        <Button onClick={() => setLimit(limit + by)}>{check.more(items.length - limit)}</Button>
      )}
    </>
  );
}
