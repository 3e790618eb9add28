import { Field, Input, type InputProps, makeStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Advice } from "../../i18n/catalogue";

const useStyles = makeStyles({
  fields: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fit, minmax(120px, 1fr))",
    alignItems: "start",
    gap: "8px",
    "& input, & select, & span": { minWidth: 0 },
    "& input, & select": { width: "100%" },
  },
  long: { gridColumn: "span 2" },
});

/** Fields side by side, as many as fit. */
export function Fields({ children }: { children: ReactNode }) {
  return <div className={useStyles().fields}>{children}</div>;
}

interface Props extends Pick<InputProps, "type" | "inputMode" | "list" | "placeholder" | "max" | "onBlur"> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (typed: string) => void;
  readonly hint?: string;
  readonly fault?: Advice;
  /** Takes the room of two among `Fields`. */
  readonly long?: boolean;
}

export function TextField({ label, onChange, hint, fault, long, ...input }: Props) {
  const styles = useStyles();
  return (
    <Field
      className={long ? styles.long : undefined}
      label={label}
      hint={hint}
      validationMessage={fault?.join(" ")}
    >
      <Input {...input} autoComplete="off" onChange={(_, { value }) => onChange(value)} />
    </Field>
  );
}
