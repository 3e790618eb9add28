/** A digest of the rules and the functions that the pane was built with. webpack.config.js supplies both. */
declare const RULES_VERSION: string;

/** The same for the functions that Excel has loaded, once it has. */
// eslint-disable-next-line no-var -- only `var` declares a property of globalThis
declare var functionsRulesVersion: string | undefined;
