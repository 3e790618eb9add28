/** A turn ready to go out. */
export interface Delivery {
  readonly turn: number;
  readonly zip: NamedBytes;
  /** The master's workbook for that turn, as the zip has it. */
  readonly master: NamedBytes;
}

interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}
