import { Field, Input, Textarea } from "@fluentui/react-components";
import { useState } from "react";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onCommit: (typed: string) => void;
  readonly hint?: string;
  readonly long?: boolean;
  /** Commits each key, for what is not yet in a cell. */
  readonly eager?: boolean;
}

/** Edits a cell. As in a sheet, what is typed is written on leaving it. */
export function CellField({ label, value, onCommit, hint, long, eager }: Props) {
  const [typed, setTyped] = useState<{ over: string; text: string }>();
  const text = typed?.over === value ? typed.text : value;
  const commit = () => text !== value && onCommit(text.trim());
  const editing = {
    value: text,
    onChange: (_: unknown, changed: { value: string }) =>
      eager ? onCommit(changed.value) : setTyped({ over: value, text: changed.value }),
    onBlur: commit,
  };
  if (typed && typed.over !== value) setTyped(undefined);
  return (
    <Field label={label} hint={hint}>
      {long ? (
        <Textarea {...editing} rows={4} resize="vertical" />
      ) : (
        <Input {...editing} autoComplete="off" onKeyDown={({ key }) => key === "Enter" && commit()} />
      )}
    </Field>
  );
}
