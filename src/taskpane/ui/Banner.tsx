import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Row } from "./Card";
import { Icon } from "./Icon";
import { type Tone, useTones } from "./tones";

const useStyles = makeStyles({
  banner: {
    display: "flex",
    gap: "10px",
    padding: "12px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: "var(--wash)",
    boxShadow: "inset 0 0 0 1px color-mix(in srgb, var(--tone) 35%, transparent)",
    color: "var(--tone)",
  },
  body: { display: "grid", gap: "8px", flex: 1, minWidth: 0, overflowWrap: "anywhere" },
  text: { color: tokens.colorNeutralForeground1, fontSize: "13px", lineHeight: "18px" },
});

interface Props {
  readonly tone: Tone;
  readonly title: string;
  readonly text?: string;
  /** What can be done about it. */
  readonly children?: ReactNode;
}

export function Banner({ tone, title, text, children }: Props) {
  const styles = useStyles();
  return (
    <div className={mergeClasses(styles.banner, useTones()[tone])}>
      <Icon name={tone} />
      <div className={styles.body}>
        <div>
          <strong>{title}</strong>
          {text && <div className={styles.text}>{text}</div>}
        </div>
        {children && <Row>{children}</Row>}
      </div>
    </div>
  );
}
