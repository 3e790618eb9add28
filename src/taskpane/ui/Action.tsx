import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useBusy } from "../attempt";
import { Icon, type IconName } from "./Icon";

interface Props {
  readonly icon: IconName;
  readonly primary?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
  readonly children: ReactNode;
}

/** A button that starts work. It rests while any is under way, without losing the focus. */
export function Action({ icon, primary, onClick, children }: Props) {
  const busy = useBusy();
  return (
    <Button
      type={onClick || busy ? "button" : "submit"}
      appearance={primary ? "primary" : "secondary"}
      icon={<Icon name={icon} />}
      disabledFocusable={busy}
      onClick={() => onClick?.()}
    >
      {children}
    </Button>
  );
}
