/** Makes the ribbon button with this `FunctionName` in the manifest show the pane and run `command`. */
export function onRibbon(name: string, command: () => Promise<void>): void {
  if (typeof Office === "undefined") return;
  Office.actions.associate(name, async (event: Office.AddinCommands.Event) => {
    try {
      await Office.addin.showAsTaskpane();
      await command();
    } finally {
      event.completed();
    }
  });
}
