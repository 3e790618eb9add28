/** Excel.Workbook, its sheets and Office's services, as the wire protocol names them. */
import { boxAt, height, parseBox, WHOLE_SHEET, width } from "./address";
import { Refusal } from "./errors";
import type { TestExcel } from "./excel";
import { RangeApi, settable } from "./range-api";
import type { Sheet } from "./workbook";

const PAGE_LAYOUT = ["Orientation", "PaperSize", "Zoom", "CenterHorizontally"];

export function sheetApi(excel: TestExcel, sheet: Sheet) {
  const { workbook } = excel;
  const range = (box) => new RangeApi(excel, sheet, box);
  const setting = (name: string, value) => (sheet.settings[name] = value);
  return settable(["TabColor", "Gridlines"], setting, {
    Id: sheet.id,
    get Name() {
      return sheet.name;
    },
    set Name(name) {
      workbook.rename(sheet, name);
    },
    get Position() {
      return workbook.sheets.indexOf(sheet);
    },
    set Position(position) {
      workbook.sheets = workbook.sheets.filter((other) => other !== sheet).toSpliced(position, 0, sheet);
    },
    get Visibility() {
      return sheet.visibility;
    },
    set Visibility(visibility) {
      sheet.visibility = visibility;
    },
    Protection: {
      get Protected() {
        return sheet.protection !== undefined;
      },
      Protect: (options, password) => sheet.protect(options ?? {}, password),
      Unprotect: (password) => sheet.unprotect(password),
    },
    FreezePanes: {
      FreezeRows: (rows) => void (sheet.frozen = { rows, columns: 0 }),
      FreezeColumns: (columns) => void (sheet.frozen = { rows: 0, columns }),
      FreezeAt: ({ box }) => void (sheet.frozen = { rows: height(box), columns: width(box) }),
    },
    PageLayout: settable(PAGE_LAYOUT, setting, {
      SetPrintTitleRows: (rows) => void setting("PrintTitleRows", rows.box ?? parseBox(rows)),
      SetPrintArea: (area) => void setting("PrintArea", area.box ?? parseBox(area)),
    }),
    GetRange(address?: string) {
      const box = address ? parseBox(address) : WHOLE_SHEET;
      if (!box) throw new Refusal("InvalidArgument", `${address} is not the address of one area`);
      return range(box);
    },
    GetRangeByIndexes: (row, column, rows, columns) => range(boxAt(row, column, rows, columns)),
    GetUsedRange: (valuesOnly) => range(sheet.usedBox(valuesOnly) ?? boxAt(0, 0)),
    GetUsedRangeOrNullObject(valuesOnly) {
      const box = sheet.usedBox(valuesOnly);
      return box ? range(box) : null;
    },
    Activate() {
      if (workbook.selection?.sheet !== sheet) excel.selected(sheet, boxAt(0, 0));
    },
    Delete: () => workbook.remove(sheet),
  });
}

export function workbookApi(excel: TestExcel) {
  const { workbook, subscriptions } = excel;
  return {
    Worksheets: {
      get Items() {
        return workbook.sheets.map((sheet) => sheetApi(excel, sheet));
      },
      GetItem: (name) => sheetApi(excel, workbook.sheet(name)),
      GetItemOrNullObject: (name) => (workbook.find(name) ? sheetApi(excel, workbook.sheet(name)) : null),
      GetActiveWorksheet: () => sheetApi(excel, workbook.selection?.sheet ?? workbook.sheets[0]),
      GetFirst: () => sheetApi(excel, workbook.sheets[0]),
      Add: (name) => sheetApi(excel, workbook.add(name ?? undefined)),
      _RegisterDataChangedEvent: () => void subscriptions.add("changed"),
      _UnregisterDataChangedEvent: () => void subscriptions.delete("changed"),
      _RegisterSelectionChangedEvent: () => void subscriptions.add("selected"),
      _UnregisterSelectionChangedEvent: () => void subscriptions.delete("selected"),
    },
    GetActiveCell() {
      const { sheet, box } = workbook.selection ?? { sheet: workbook.sheets[0], box: boxAt(0, 0) };
      return new RangeApi(excel, sheet, boxAt(box.top, box.left));
    },
    Application: {
      CreateWorkbook: (base64) => ({
        Open: () => void excel.createdWorkbooks.push(Buffer.from(base64, "base64")),
      }),
    },
  };
}

export function services(excel: TestExcel) {
  return {
    "Microsoft.InternalService.AddinInternalService": { NotifyActionHandlerReady() {} },
    "Microsoft.ExcelServices.CustomFunctions": { _SetOsfControlContainerReadyForCustomFunctions() {} },
    "Microsoft.AppRuntime.AppRuntimeService": { SetAppRuntimeState() {} },
    "Microsoft.AppRuntime.AppRuntimePersistenceService": {
      SetAppRuntimeStartState: (state) => void (excel.loadsOnOpen = state === "Background"),
    },
  };
}
