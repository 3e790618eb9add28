import { makeStyles, tokens } from "@fluentui/react-components";
import type { ComponentProps, ReactNode } from "react";
import { FileButton } from "./FileButton";

const useStyles = makeStyles({
  target: {
    display: "grid",
    justifyItems: "center",
    gap: "10px",
    padding: "20px 12px",
    border: `2px dashed ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusLarge,
    textAlign: "center",
  },
});

/** It only invites the drop, which the whole tab takes. */
export function DropTarget({
  children,
  ...button
}: ComponentProps<typeof FileButton> & { children: ReactNode }) {
  return (
    <div className={useStyles().target}>
      {children}
      <FileButton {...button} />
    </div>
  );
}
