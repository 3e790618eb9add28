/** A stand-in for Excel with one workbook open: what a test looks at, and what office.js talks to. */
import { type Box, boxAt, formatBox, mapBox, parseBox, splitAddress } from "./address";
import { type Fault, runBatch } from "./batch";
import { Calculation } from "./calculation";
import { NotModelled } from "./errors";
import type { Surroundings } from "./external";
import { User } from "./user";
import { type Quirks, type Sheet, Workbook } from "./workbook";
import { loadXlsx } from "./xlsx";

export type ExcelOptions = Partial<Quirks & Surroundings>;

const DISPATCH = { saveSettings: 76, batch: 93, openBrowserWindow: 102 };
const DELAY_FOR_CELL_EDIT = 64;
const EDITING = "InvalidOperationInCellEditMode";
const EVENT = { category: 65_536, changed: 10, selected: 14 };

/** The oldest Excel that the manifest accepts. */
const SETS = {
  ExcelApi: "1.9",
  SharedRuntime: "1.1",
  CustomFunctions: "1.8",
  RichApiRuntime: "1.2",
  DelayForCellEdit: "1.1",
  OpenBrowserWindowApi: "1.1",
};

export class TestExcel {
  readonly workbook: Workbook;
  readonly calculation: Calculation;
  readonly surroundings: Surroundings;
  readonly user = new User(this);

  /** Batches received so far, failed ones and office.js's own clean-ups included. Tests may reset it. */
  roundTrips = 0;
  loadsOnOpen = false;
  readonly settings: Record<string, unknown> = {};
  readonly openedUrls: string[] = [];
  readonly createdWorkbooks: Uint8Array[] = [];

  readonly references = new Map<string, unknown>();
  readonly subscriptions = new Set<"changed" | "selected">();
  /** The services that office.js calls of its own accord as it starts. Those batches are not counted. */
  readonly awaitedIntroductions = new Set(["AddinInternalService", "CustomFunctions"]);
  /** What the add-in asked for and this host does not model. */
  readonly gaps: Error[] = [];
  /** Set by whatever runs office.js, to carry events to it. */
  deliver?: (json: string) => void;
  private upcomingFaults: (Fault | undefined)[] = [];

  private constructor(options: ExcelOptions) {
    const { language = "es-ES", dark = false, sets, ...quirks } = options;
    this.surroundings = { language, dark, sets: { ...SETS, ...sets } };
    this.workbook = new Workbook({
      blankArgument: 0,
      apostropheStaysInTextCells: false,
      manualCalculation: false,
      ...quirks,
    });
    this.calculation = new Calculation(this.workbook);
  }

  /** Opens an .xlsx file, or a new workbook with one empty sheet. */
  static async open(xlsx?: Uint8Array, options: ExcelOptions = {}): Promise<TestExcel> {
    const excel = new TestExcel(options);
    if (xlsx) await loadXlsx(excel.workbook, xlsx);
    else excel.workbook.add();
    return excel;
  }

  get sheetNames(): string[] {
    return this.workbook.sheets.map((sheet) => sheet.name);
  }

  get selection(): string | undefined {
    const { selection } = this.workbook;
    return selection && `${selection.sheet.name}!${formatBox(selection.box)}`;
  }

  /** What `Tropas!C5` shows: `""` when empty, `#VALUE!` and the like for an error. */
  value(address: string) {
    return this.values(address)[0][0];
  }

  /** The same for a range, or for a whole sheet from A1 when given its name alone. */
  values(address: string) {
    const { sheet, box } = this.locate(address);
    return mapBox(box, (row, column) => {
      const result = this.calculation.result(sheet, row, column);
      return result?.value ?? result?.error ?? "";
    });
  }

  formula(address: string): string | undefined {
    const { sheet, box } = this.locate(address);
    return sheet.content(box.top, box.left)?.formula;
  }

  format(address: string) {
    const { sheet, box } = this.locate(address);
    return sheet.format(box.top, box.left);
  }

  isProtected(sheet: string): boolean {
    return this.workbook.sheet(sheet).protection !== undefined;
  }

  /** What the cell's drop-down list offers. */
  choices(address: string) {
    const { sheet, box } = this.locate(address);
    const source: string | undefined = sheet.validationAt(box)?.rule?.list?.source;
    if (!source?.startsWith("=")) return source?.split(",");
    const range = (this.workbook.names.get(source.slice(1)) ?? source).slice(1);
    const values = this.values(range.includes("!") ? range : `${sheet.name}!${range}`);
    return values.flat().filter((value) => value !== "");
  }

  /** The address of the cell under `header`, in the first row below it that holds `key`, or `key` rows down. */
  cell(sheet: string, header: string, key: string | number): string {
    const rows = this.values(sheet);
    const headerRow = rows.findIndex((row) => row.includes(header));
    const row =
      typeof key === "number"
        ? headerRow + key
        : rows.findIndex((it, at) => at > headerRow && it.includes(key));
    if (headerRow < 0 || row < 0) throw new Error(`${sheet} has no cell under ${header} for ${key}`);
    return `${sheet}!${formatBox(boxAt(row, rows[headerRow].indexOf(header)))}`;
  }

  /** Every cell that shows an error, as `Tropas!C5 #VALUE! why`. */
  errors(): string[] {
    return this.workbook.sheets.flatMap((sheet) =>
      mapBox(this.locate(sheet.name).box, (row, column) => {
        const { error, why = "" } = this.calculation.result(sheet, row, column) ?? {};
        return error ? [`${sheet.name}!${formatBox(boxAt(row, column))} ${error} ${why}`] : [];
      }).flat(2),
    );
  }

  /**
   * Lets `skip` batches through, then stops one when `share` of its commands have run. Nothing is undone.
   * With the code for cell-edit mode, the user stays in that cell until `pressEnter`.
   */
  failBatch({ skip = 0, share = 0.5, code = "GeneralException" } = {}) {
    this.upcomingFaults[skip] = { share, code };
  }

  /** Resolves once the events of what has happened so far have reached office.js. */
  eventsDelivered(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, 5));
  }

  /** Throws if the add-in has used anything that this host does not model. */
  assertModelled() {
    if (this.gaps.length > 0) throw new NotModelled(`The test host lacks: ${this.gaps[0].stack}`);
  }

  locate(address: string): { sheet: Sheet; box: Box } {
    this.assertModelled();
    const { sheet: name, local } = splitAddress(address);
    const sheet = this.workbook.sheet(name ?? local);
    const box = name ? parseBox(local) : { ...(sheet.usedBox(true) ?? boxAt(0, 0)), top: 0, left: 0 };
    if (!box) throw new Error(`Not an address: ${address}`);
    return { sheet, box };
  }

  /** Answers one call from office.js. */
  async receive(json: string): Promise<string> {
    const [dispId, args] = JSON.parse(json);
    if (dispId === DISPATCH.batch) {
      const [, , , , body, , flags] = args[0];
      if (flags & DELAY_FOR_CELL_EDIT) await this.user.editEnded;
      return JSON.stringify([0, [200, [], this.batch(body)]]);
    }
    if (dispId === DISPATCH.openBrowserWindow) this.openedUrls.push(args[1]);
    else if (dispId === DISPATCH.saveSettings)
      args[0].forEach((key, at) => (this.settings[key] = JSON.parse(args[1][at])));
    else this.gaps.push(new NotModelled(`dispatch id ${dispId}`));
    return "[0]";
  }

  /** Like Excel, this reports the add-in's own writes too, and never a recalculation. */
  changed(sheet: Sheet, box: Box) {
    this.emit("changed", sheet, { address: formatBox(box), changeType: "RangeEdited", source: "Local" });
  }

  selected(sheet: Sheet, box: Box) {
    this.workbook.selection = { sheet, box };
    this.emit("selected", sheet, { address: formatBox(box) });
  }

  private batch(body: string): string {
    if (this.awaitedIntroductions.delete(/Microsoft\.\w+\.(\w+)/.exec(body)?.[1]))
      return runBatch(this, body);
    this.roundTrips++;
    const fault = this.upcomingFaults.shift();
    const response = runBatch(this, body, this.user.editEnded ? { share: 0, code: EDITING } : fault);
    if (fault?.code === EDITING) this.user.startEditing();
    return response;
  }

  private emit(event: "changed" | "selected", sheet: Sheet, details: object) {
    if (!this.subscriptions.has(event)) return;
    const message = JSON.stringify({ ...details, worksheetId: sheet.id });
    setTimeout(() =>
      this.deliver?.(JSON.stringify([[EVENT.category, EVENT[event], "Workbook", message, "", false]])),
    );
  }
}
