export interface Surroundings {
  readonly language: string;
  readonly dark: boolean;
  /** Requirement sets and their versions. */
  readonly sets: Record<string, string>;
}

/**
 * Defines `window.external`, the object through which Excel for Windows talks to office.js.
 * It runs inside the page, from its source text, so it can use nothing from outside its own body.
 * The page must have `sendToExcel(json)`, and gets `receiveFromExcel(json)`.
 */
export function installExternal({ language, dark, sets }: Surroundings) {
  const RICH_API_MESSAGE = 33;
  const SAVE_SETTINGS = 76;
  const handlers = new Map();

  // office.js expects every array from the host to be a COM SafeArray.
  const safe = (value) =>
    Array.isArray(value) ? { toArray: () => value.map(safe), dimensions: () => 1 } : value;
  const succeed = (callback) => setTimeout(() => callback(safe([0])));

  const [paper, ink] = dark ? [0x262626, 0xffffff] : [0xffffff, 0x262626];
  const context = {
    GetAppType: () => 1,
    GetSolutionRef: () => "test",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 0,
    GetHostFullVersion: () => "16.0.17932.20000",
    GetAppUILocale: () => language,
    GetAppDataLocale: () => language,
    GetDocUrl: () => "",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 1,
    GetSolutionToken: () => "",
    GetSettings: () => ({
      Read() {},
      Write: (...saved) => window.sendToExcel(JSON.stringify([SAVE_SETTINGS, saved])),
    }),
    GetSupportedMatrix: () => JSON.stringify(sets),
    GetOfficeThemeInfo: () =>
      JSON.stringify({
        bodyBackgroundColor: paper,
        bodyForegroundColor: ink,
        controlBackgroundColor: paper,
        controlForegroundColor: ink,
      }),
  };

  const external = {
    // The last field is a set of flags: shared runtime and custom functions.
    GetHostInfo: () => `Excel$Win32$16.01$${language}$$$disableLogging$3`,
    GetLoggingAllowed: () => false,
    GetContext: () => context,
    Execute(dispId, args, callback) {
      // Makes office.js refuse any API above the declared requirement sets.
      window.OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
      void window
        .sendToExcel(JSON.stringify([dispId, args]))
        .then((answer) => callback(safe(JSON.parse(answer))));
    },
    RegisterEvent(dispId, _target, handler, callback) {
      handlers.set(dispId, handler);
      succeed(callback);
    },
    UnregisterEvent(dispId, _target, callback) {
      handlers.delete(dispId);
      succeed(callback);
    },
  };

  Object.defineProperty(window, "external", { value: external, writable: true });
  window.receiveFromExcel = (json) =>
    handlers.get(RICH_API_MESSAGE)?.(RICH_API_MESSAGE, safe(JSON.parse(json)));
}
