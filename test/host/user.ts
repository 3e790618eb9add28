/** What a person at the keyboard can do. Whatever Excel would refuse them throws. */
import { boxAt, formatBox, mapBox, splitAddress } from "./address";
import type { Constant } from "./entry";
import { Refusal } from "./errors";
import type { TestExcel } from "./excel";
import type { Sheet } from "./workbook";

const REFERENCE =
  /"[^"]*"|((?:'[^']+'|[\p{L}\d_]+)!)?(\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?)\b(?!\()/gu;

export class User {
  /** Present while a cell is being edited. */
  editEnded?: Promise<void>;
  private endEdit?: () => void;

  constructor(private readonly excel: TestExcel) {}

  /** Types and presses Enter. Refused on a locked cell, and by a drop-down list that stops other entries. */
  type(address: string, input: Constant) {
    const { sheet, box } = this.excel.locate(address);
    sheet.refuseIfLocked(box);
    const choices = this.excel.choices(address);
    const { showAlert = true, style = "stop" } = sheet.validationAt(box)?.errorAlert ?? {};
    const isListed = choices?.some((choice) => String(choice).toLowerCase() === String(input).toLowerCase());
    if (choices && input !== "" && !isListed && showAlert && style.toLowerCase() === "stop") {
      throw new Refusal("DataValidation", `${input} is not in the list of ${address}`);
    }
    this.paste(address, [[input]]);
  }

  /** Pastes values from this cell on, which skips data validation. */
  paste(address: string, rows: readonly (readonly Constant[])[]) {
    const { sheet, box: start } = this.excel.locate(address);
    const box = boxAt(start.top, start.left, rows.length, rows[0].length);
    sheet.enter(box, rows);
    this.pressEnter();
    this.excel.changed(sheet, box);
  }

  /** Presses Delete on a cell or a range. */
  clear(address: string) {
    this.paste(
      address,
      mapBox(this.excel.locate(address).box, () => ""),
    );
  }

  /**
   * Moves one cell within its sheet. Formulas follow it, those that read the target become #REF!, and the
   * cell left behind gets the default format, lock included.
   */
  cutAndPaste(from: string, to: string) {
    const { sheet, box: source } = this.excel.locate(from);
    const { box: target } = this.excel.locate(to);
    for (const box of [source, target]) sheet.refuseIfLocked(box);
    sheet.store(target.top, target.left, sheet.content(source.top, source.left));
    sheet.storeFormat(target, sheet.format(source.top, source.left));
    sheet.store(source.top, source.left, undefined);
    sheet.storeFormat(source, { locked: true, numberFormat: "General" });
    this.redirect(sheet, { [formatBox(source)]: formatBox(target), [formatBox(target)]: "#REF!" });
    for (const box of [source, target]) this.excel.changed(sheet, box);
  }

  select(address: string) {
    const { sheet, box } = this.excel.locate(address);
    this.excel.selected(sheet, box);
  }

  /** Puts the cursor in a cell: every batch fails until `pressEnter`. */
  startEditing() {
    this.editEnded ??= new Promise((resolve) => (this.endEdit = resolve));
  }

  pressEnter() {
    this.endEdit?.();
    this.editEnded = undefined;
  }

  protect(sheet: string, password?: string) {
    this.excel.workbook.sheet(sheet).protect({}, password);
  }

  unprotect(sheet: string, password?: string) {
    this.excel.workbook.sheet(sheet).unprotect(password);
  }

  private redirect(moved: Sheet, moves: Record<string, string>) {
    for (const sheet of this.excel.workbook.sheets) {
      const follow = (token: string, prefix = "", local = "") => {
        const destination = moves[local.replaceAll("$", "")];
        const onMovedSheet = (splitAddress(prefix).sheet ?? sheet.name) === moved.name;
        return destination && onMovedSheet ? prefix + destination : token;
      };
      sheet.contents.forEach((cells, row) =>
        cells.forEach((content, column) => {
          if (content?.formula)
            sheet.store(row, column, { formula: content.formula.replace(REFERENCE, follow) });
        }),
      );
    }
  }
}
