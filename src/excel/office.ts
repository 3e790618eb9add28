/** What the pane asks of the Excel around it, apart from the workbook. */
import { enqueue } from "./queue";

export interface Surroundings {
  /** The language of Excel's menus, as a tag such as `es-ES`. */
  readonly language: string;
  readonly dark: boolean;
}

/** Undefined when the page is not inside Excel, or office.js could not be fetched. */
export async function connect(): Promise<Surroundings | undefined> {
  if (typeof Office === "undefined") return undefined;
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return undefined;
  return { language: Office.context.displayLanguage, dark: hasDarkTheme() };
}

/** Older builds report no theme, or colours without `isDarkTheme`, so the background decides. */
function hasDarkTheme(): boolean {
  const theme = Office.context.officeTheme as Partial<Office.OfficeTheme> | undefined;
  const green = theme?.bodyBackgroundColor?.slice(3, 5);
  return green !== undefined && parseInt(green, 16) < 0x80;
}

/** Makes Excel start the add-in with this workbook from now on, so its functions never show #NAME?. */
export const loadOnOpen = (): Promise<void> =>
  enqueue(() => Office.addin.setStartupBehavior(Office.StartupBehavior.load));

/** Excel on the web lacks the call, but there the pane is a frame that can open a tab itself. */
export function openInBrowser(url: string): void {
  if (Office.context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1")) {
    Office.context.ui.openBrowserWindow(url);
  } else {
    window.open(url, "_blank", "noopener");
  }
}

/** Opens an .xlsx file in a new window, unsaved. The pane stays with the workbook that it is in. */
export function openAsNewWorkbook(xlsx: Uint8Array): Promise<void> {
  const binary = Array.from(xlsx, (byte) => String.fromCharCode(byte)).join("");
  return enqueue(() => Excel.createWorkbook(btoa(binary)));
}

const FORCE_REFRESH = "Office.ForceRefreshCustomFunctionsCache";

/** Excel may keep an old functions.js for a day. While this is on, every opening waits for a new copy. */
export function refreshFunctionsOnOpen(wanted: boolean): void {
  const { settings } = Office.context.document;
  if (Boolean(settings.get(FORCE_REFRESH)) === wanted) return;
  settings.set(FORCE_REFRESH, wanted);
  settings.saveAsync();
}
