export type ExcelErrorCode =
  | "editing"
  | "passwordNeeded"
  | "wrongPassword"
  | "locked"
  | "stillUnlocked"
  | "notEmpty"
  | "sheetMissing"
  | "tooLarge"
  | "unexpected";

/** Every failure that leaves this layer. `cause` holds what Excel reported. */
export class ExcelError extends Error {
  constructor(
    readonly code: ExcelErrorCode,
    cause?: unknown,
  ) {
    super(cause instanceof Error ? `${code}: ${cause.message}` : code, { cause });
  }
}

/** Excel translates its messages, so only its codes tell failures apart. */
const MEANINGS: Readonly<Record<string, ExcelErrorCode>> = {
  InvalidOperationInCellEditMode: "editing",
  // Microsoft's page on cell-edit mode gives this code for it too.
  InvalidOperation: "editing",
  AccessDenied: "locked",
  ItemNotFound: "sheetMissing",
  RequestPayloadSizeLimitExceeded: "tooLarge",
  ResponsePayloadSizeLimitExceeded: "tooLarge",
};

export function toExcelError(error: unknown): ExcelError {
  if (error instanceof ExcelError) return error;
  const meaning = error instanceof OfficeExtension.Error ? MEANINGS[error.code] : undefined;
  return new ExcelError(meaning ?? "unexpected", error);
}
