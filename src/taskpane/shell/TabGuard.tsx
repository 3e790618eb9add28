import { Button } from "@fluentui/react-components";
import { Component, type ReactNode } from "react";
import { usePane } from "../store";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";

/** Keeps the rest of the pane, and so the way to save, when a tab fails or cannot be fetched. */
export class TabGuard extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  override render() {
    if (!this.state.error) return this.props.children;
    const { pane } = usePane.getState().texts;
    const [what, mend] = pane.unexpected(this.state.error.message);
    return (
      <Column>
        <Banner tone="illegal" title={what} text={mend}>
          <Button onClick={() => location.reload()}>{pane.reload}</Button>
        </Banner>
      </Column>
    );
  }
}
