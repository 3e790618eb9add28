import type { Advice } from "../../i18n/catalogue";
import { useTexts } from "../store";
import { TextField } from "./TextField";

interface Props {
  /** As a campaign keeps it: `2027-01-08 23:59`. */
  readonly value: string;
  readonly onChange: (deadline: string) => void;
  readonly label?: string;
  readonly fault?: Advice;
}

export function DeadlineField({ value, onChange, label, fault }: Props) {
  const { pane } = useTexts();
  return (
    <TextField
      long
      type="datetime-local"
      // Without it, a browser takes years of six digits.
      max="9999-12-31T23:59"
      label={label ?? pane.deadline}
      hint={pane.noDeadline}
      fault={fault}
      value={value.replace(" ", "T")}
      onChange={(typed) => onChange(typed.replace("T", " "))}
    />
  );
}
