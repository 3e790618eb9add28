/** The state of an open workbook, and the rules of Excel that hold whoever changes it. */
import { type Box, boxAt, contains, height, mapBox, overlaps, WHOLE_SHEET, width } from "./address";
import { type Constant, type Content, interpret } from "./entry";
import { Refusal } from "./errors";

export interface Format {
  readonly locked: boolean;
  readonly numberFormat: string;
  /** Looks, under their API paths: `Fill.Color`, `Font.Bold`, `WrapText`… */
  readonly [look: string]: unknown;
}

export interface Validation {
  readonly box: Box;
  rule?: { list?: { source: string } };
  prompt?: { title: string; message: string };
  errorAlert?: { showAlert?: boolean; style?: string };
  ignoreBlanks?: boolean;
}

export interface Protection {
  readonly options: Record<string, unknown>;
  readonly password?: string;
}

/** Where one Excel differs from another, or nobody has confirmed what it does. */
export interface Quirks {
  /** What a custom function gets for an empty cell: 0 on the desktop, null on the web. */
  readonly blankArgument: 0 | null | "";
  readonly apostropheStaysInTextCells: boolean;
  /** Every formula shows 0, which spares a test the minute that HyperFormula needs for a large campaign. */
  readonly manualCalculation: boolean;
}

export class Sheet {
  visibility = "Visible";
  protection?: Protection;
  frozen = { rows: 0, columns: 0 };
  validations: Validation[] = [];
  conditionalFormats: { box: Box; formula?: string; looks: Record<string, unknown> }[] = [];
  merges: Box[] = [];
  readonly columnWidths = new Map<number, number>();
  readonly rowHeights = new Map<number, number>();
  /** Tab colour, gridlines and print set-up, under their API names. */
  readonly settings: Record<string, unknown> = {};
  readonly contents: Content[][] = [];
  private readonly formats: Format[][] = [];
  private defaultFormat: Format = { locked: true, numberFormat: "General" };

  constructor(
    readonly workbook: Workbook,
    readonly id: string,
    public name: string,
  ) {}

  content(row: number, column: number): Content {
    return this.contents[row]?.[column];
  }

  format(row: number, column: number): Format {
    return this.formats[row]?.[column] ?? this.defaultFormat;
  }

  /** Sets a cell as a file would: nothing is parsed or refused. */
  store(row: number, column: number, content: Content) {
    (this.contents[row] ??= [])[column] = content;
    this.workbook.uncalculated?.push({ sheet: this, row, column });
  }

  storeFormat(box: Box, change: Partial<Format>) {
    if (contains(box, WHOLE_SHEET)) {
      this.defaultFormat = { ...this.defaultFormat, ...change };
      for (const row of this.formats) row?.forEach((format, at) => (row[at] = { ...format, ...change }));
      return;
    }
    mapBox(box, (row, column) => {
      (this.formats[row] ??= [])[column] = { ...this.format(row, column), ...change };
    });
  }

  /** One locked cell refuses the whole rectangle, even where the entry for it is null ("leave alone"). */
  enter(box: Box, inputs: readonly (readonly (Constant | null)[])[]) {
    if (inputs.length !== height(box) || inputs.some((row) => row.length !== width(box))) {
      throw new Refusal("InvalidArgument", "the array does not match the size of the range");
    }
    this.refuseIfLocked(box);
    mapBox(box, (row, column) => {
      const input = inputs[row - box.top][column - box.left];
      if (input === null) return;
      const current = this.format(row, column).numberFormat;
      const { content, numberFormat } = interpret(
        input,
        current,
        this.workbook.quirks.apostropheStaysInTextCells,
      );
      this.store(row, column, content);
      if (numberFormat && current === "General") this.storeFormat(boxAt(row, column), { numberFormat });
    });
  }

  refuseIfLocked(box: Box) {
    if (!this.protection) return;
    if (mapBox(box, (row, column) => this.format(row, column).locked).some((row) => row.includes(true))) {
      throw new Refusal("AccessDenied", `the cell is locked on the protected sheet ${this.name}`);
    }
  }

  refuseIfProtected(unlessAllowed?: string) {
    if (this.protection && !(unlessAllowed && this.protection.options[unlessAllowed])) {
      throw new Refusal("AccessDenied", `${this.name} is protected`);
    }
  }

  protect(options: Record<string, unknown>, password?: string) {
    this.refuseIfProtected();
    if (Object.values(options).includes(null)) throw new Refusal("InvalidArgument", "a null option");
    this.protection = { options, password: password || undefined };
  }

  unprotect(password?: string) {
    if (!this.protection) throw new Refusal("AccessDenied", `${this.name} is not protected`);
    if (this.protection.password && this.protection.password !== password) {
      throw new Refusal("InvalidArgument", "wrong password");
    }
    if (password && !this.protection.password) this.workbook.needlessPasswords++;
    this.protection = undefined;
  }

  validationAt(box: Box): Validation | undefined {
    return this.validations.find((validation) => overlaps(validation.box, box));
  }

  usedBox(valuesOnly: boolean, within = WHOLE_SHEET): Box | undefined {
    const isUsed = (cell: unknown, column: number) => cell && column >= within.left && column <= within.right;
    let used: Box | undefined;
    for (const grid of valuesOnly ? [this.contents] : [this.contents, this.formats]) {
      grid.forEach((cells: unknown[], row) => {
        const left = row < within.top || row > within.bottom ? -1 : cells.findIndex(isUsed);
        if (left < 0) return;
        used = {
          top: Math.min(row, used?.top ?? row),
          left: Math.min(left, used?.left ?? left),
          bottom: Math.max(row, used?.bottom ?? row),
          right: Math.max(cells.findLastIndex(isUsed), used?.right ?? 0),
        };
      });
    }
    return used;
  }
}

export class Workbook {
  sheets: Sheet[] = [];
  readonly names = new Map<string, string>();
  selection?: { sheet: Sheet; box: Box };
  /** Cells changed since the last calculation; undefined when everything must be calculated anew. */
  uncalculated?: { sheet: Sheet; row: number; column: number }[];
  /** Unprotecting with a password that the sheet lacks stops later ones from sticking (office-js 762). */
  needlessPasswords = 0;
  private sheetsMade = 0;

  constructor(readonly quirks: Quirks) {}

  find(nameOrId: string): Sheet | undefined {
    return this.sheets.find(
      ({ id, name }) => id === nameOrId || name.toLowerCase() === nameOrId.toLowerCase(),
    );
  }

  sheet(nameOrId: string): Sheet {
    const sheet = this.find(nameOrId);
    if (!sheet) throw new Refusal("ItemNotFound", `no sheet is named ${nameOrId}`);
    return sheet;
  }

  add(name = `Hoja${this.sheetsMade + 1}`): Sheet {
    this.checkName(name);
    const sheet = new Sheet(this, `{00000000-0001-0000-${++this.sheetsMade}}`, name);
    this.sheets.push(sheet);
    this.uncalculated = undefined;
    return sheet;
  }

  rename(sheet: Sheet, name: string) {
    if (this.find(name) !== sheet) this.checkName(name);
    sheet.name = name;
    this.uncalculated = undefined;
  }

  remove(sheet: Sheet) {
    const others = this.sheets.filter((other) => other !== sheet);
    if (!others.some((other) => other.visibility === "Visible")) {
      throw new Refusal("InvalidOperation", "a workbook needs a visible sheet");
    }
    this.sheets = others;
    if (this.selection?.sheet === sheet) this.selection = undefined;
    this.uncalculated = undefined;
  }

  private checkName(name: string) {
    if (!/^[^[\]:*?/\\]{1,31}$/.test(name) || /^'|'$|^histor(y|ial)$/i.test(name)) {
      throw new Refusal("InvalidArgument", `${name} cannot name a sheet`);
    }
    if (this.find(name)) throw new Refusal("ItemAlreadyExists", `there is already a sheet ${name}`);
  }
}
