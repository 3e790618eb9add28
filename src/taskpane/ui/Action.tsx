import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useBusy } from "../attempt";
import { Icon, type IconName } from "./Icon";

interface Props {
  readonly icon: IconName;
  readonly primary?: boolean;
  /** Something else must be done first. */
  readonly barred?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
  readonly children: ReactNode;
}

/** A button that starts work. It rests while any is under way, without losing the focus. */
export function Action({ icon, primary, barred, onClick, children }: Props) {
  const rests = useBusy() || barred;
  return (
    <Button
      type={onClick || rests ? "button" : "submit"}
      appearance={primary ? "primary" : "secondary"}
      icon={<Icon name={icon} />}
      disabledFocusable={rests}
      onClick={() => onClick?.()}
    >
      {children}
    </Button>
  );
}
