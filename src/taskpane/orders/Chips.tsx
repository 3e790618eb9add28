import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useState } from "react";
import { useTexts } from "../store";
import { Icon, type IconName } from "../ui/Icon";

const useStyles = makeStyles({
  chips: { display: "flex", flexWrap: "wrap", gap: "4px" },
  chip: { minWidth: "44px", minHeight: "28px", textAlign: "left", overflowWrap: "anywhere" },
  quiet: { fontWeight: 400 },
});

export interface Chip {
  readonly label: string;
  readonly hint?: string;
  readonly icon?: IconName;
  /** It shows something that has been chosen. */
  readonly isDown?: boolean;
  readonly onPress: () => unknown;
}

const AT_FIRST = 12;

/** Small buttons, one for each thing on offer. */
export function Chips({ chips }: { chips: readonly Chip[] }) {
  const styles = useStyles();
  const { check } = useTexts();
  const [limit, setLimit] = useState(AT_FIRST);
  if (chips.length === 0) return null;
  const more: Chip = {
    label: check.more(chips.length - limit),
    icon: "more",
    onPress: () => setLimit(limit * 4),
  };
  const shown = chips.length > limit + 1 ? [...chips.slice(0, limit), more] : chips;
  return (
    <div className={styles.chips}>
      {shown.map(({ label, hint, icon, isDown, onPress }, at) => (
        <Button
          key={at}
          size="small"
          className={mergeClasses(styles.chip, !isDown && styles.quiet)}
          appearance={isDown ? "primary" : "secondary"}
          icon={icon && <Icon name={icon} size={14} />}
          title={hint}
          onClick={onPress}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
