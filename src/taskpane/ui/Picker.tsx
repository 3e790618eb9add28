import { Field, Select } from "@fluentui/react-components";

interface Props<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => unknown;
}

/** A labelled drop-down list that never grows wider than its place. */
export function Picker<Value extends string>({ label, value, options, onChange }: Props<Value>) {
  return (
    <Field label={label} style={{ gridTemplateColumns: "minmax(0, 1fr)" }}>
      <Select
        select={{ style: { width: "100%", minWidth: 0, textOverflow: "ellipsis" } }}
        value={value}
        onChange={(_, chosen) => onChange(chosen.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}
