import { Button } from "@fluentui/react-components";
import { Row } from "./Card";
import { Icon } from "./Icon";

interface Props<Option extends string> {
  readonly labels: Readonly<Record<Option, string>>;
  readonly chosen: NoInfer<Option> | undefined;
  /** Pressing the chosen one takes the choice back. */
  readonly onChoose: (option: Option | undefined) => unknown;
}

/** A few buttons, of which at most one is down. */
export function Choice<Option extends string>({ labels, chosen, onChoose }: Props<Option>) {
  return (
    <Row>
      {(Object.keys(labels) as Option[]).map((option) => (
        <Button
          key={option}
          size="small"
          aria-pressed={option === chosen}
          appearance={option === chosen ? "primary" : "secondary"}
          icon={option === chosen ? <Icon name="check" size={16} /> : undefined}
          onClick={() => onChoose(option === chosen ? undefined : option)}
        >
          {labels[option]}
        </Button>
      ))}
    </Row>
  );
}
