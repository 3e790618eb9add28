import { FileError } from "../../files/errors";
import { readWholeXlsx } from "../../files/read";
import { recalcXlsx } from "../../files/recalc";
import { writeXlsx } from "../../files/write";
import type { Book } from "../../sheets/book";
import { openAnyBook, type Workbook } from "../../sheets/open";
import { redraw } from "../../sheets/redraw";

export const redrawnFile = async (book: Book): Promise<Uint8Array> =>
  writeXlsx(redraw(((await openAnyBook(book)) as Workbook).reading, "file"));

/** An .xlsx keeps whatever its owner added to it. One with a chart's tab, an .ods or an .xls is drawn from its cells. */
export async function saveFile(original: Uint8Array, book: Book): Promise<Uint8Array> {
  try {
    return await recalcXlsx(await readWholeXlsx(original), (await openAnyBook(book)) as Workbook);
  } catch (error) {
    if (error instanceof FileError && ["notXlsx", "chartSheet"].includes(error.code))
      return redrawnFile(book);
    throw error;
  }
}
