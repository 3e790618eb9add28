/** From whatever the master drops, to the files inside it: zips and mail are opened, to any likely depth. */
import PostalMime from "postal-mime";
import { FileError, type FileProblem } from "./errors";
import { checkSize, checkUnpacked, LIMITS } from "./limits";
import { isLitter, type TurnFile } from "./turn-folder";
import { isZip, partsOf, unzipped } from "./zip";

interface Origin {
  /** `mail.eml/leon-001.xlsx` */
  readonly name: string;
  /** When the innermost message around it was sent. */
  readonly date?: Date;
}

export type Unpacked = Origin & ({ readonly bytes: Uint8Array } | { readonly problem: FileProblem });

/** Every Office, OpenDocument or Numbers file is a zip too, with one of these in it. */
const DOCUMENT_PARTS = ["[Content_Types].xml", "mimetype", "Index/Document.iwa"];

const isArchive = (bytes: Uint8Array): boolean =>
  isZip(bytes) && !partsOf(bytes).some(({ name }) => DOCUMENT_PARTS.includes(name));

/** It starts with a header, or with an mbox's first line, and has one that every message has. */
function isMail(bytes: Uint8Array): boolean {
  const [head = ""] = new TextDecoder().decode(bytes.subarray(0, 64 * 1024)).split(/\r?\n\r?\n/, 1);
  return /^(From |[\w-]+:)/.test(head) && /^(from|date|received|mime-version):/im.test(head);
}

interface Contents {
  readonly date?: Date;
  readonly files: readonly TurnFile[];
}

/** RFC 4155: the line before each message of a mailbox. */
const MBOX_LINE = /^From \S+ .*\d{4}\r?$/gm;

/** postal-mime would read the first message of a mailbox, and say nothing of the others. */
function messagesIn(bytes: Uint8Array): TurnFile[] {
  const starts = Array.from(
    new TextDecoder("latin1").decode(bytes).matchAll(MBOX_LINE),
    ({ index }) => index,
  );
  if (starts[0] !== 0) return [];
  return starts.map((start, i) => ({ path: String(i + 1), bytes: bytes.subarray(start, starts[i + 1]) }));
}

function refuse(cause: { code?: string }): never {
  const isTooWide = cause.code === "EMAXPARTCOUNT";
  throw new FileError(isTooWide ? { code: "tooManyFiles", files: LIMITS.files } : { code: "truncated" }, {
    cause,
  });
}

/** postal-mime would take it for a part of the first header. */
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

async function openMail(file: Uint8Array): Promise<Contents> {
  const bytes = BYTE_ORDER_MARK.every((byte, i) => file[i] === byte)
    ? file.subarray(BYTE_ORDER_MARK.length)
    : file;
  const messages = messagesIn(bytes);
  if (messages.length > 1) return { files: messages };
  const { date, attachments } = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch(refuse);
  const files = attachments
    // The pictures of a signature.
    .filter(({ related, mimeType }) => !(related && mimeType.startsWith("image/")))
    .map(({ filename, content }, index) => ({
      path: filename || String(index + 1),
      bytes: new Uint8Array(content as ArrayBuffer),
    }));
  if (files.length === 0) throw new FileError({ code: "noAttachment" });
  return { date: date && Date.parse(date) ? new Date(date) : undefined, files };
}

export async function* unpack(dropped: TurnFile): AsyncGenerator<Unpacked> {
  const taken = { files: 0, bytes: 0 };

  async function* open(bytes: Uint8Array, { name, date }: Origin, depth: number): AsyncGenerator<Unpacked> {
    checkSize(bytes);
    const mail = isMail(bytes) ? await openMail(bytes) : undefined;
    if (!mail && !isArchive(bytes)) return yield { name, date, bytes };
    if (depth === LIMITS.nesting) throw new FileError({ code: "tooDeep" });
    const sizes =
      mail?.files.map((file) => file.bytes.length) ?? partsOf(bytes).map((part) => part.originalSize);
    for (const size of sizes) checkUnpacked(++taken.files, (taken.bytes += size));
    for (const file of mail?.files ?? unzipped(bytes)) {
      yield* visit(file.bytes, { name: `${name}/${file.path}`, date: mail?.date ?? date }, depth + 1);
    }
  }

  async function* visit(bytes: Uint8Array, origin: Origin, depth: number): AsyncGenerator<Unpacked> {
    try {
      if (!isLitter(origin.name)) yield* open(bytes, origin, depth);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      yield { ...origin, problem: error.problem };
    }
  }

  yield* visit(dropped.bytes, { name: dropped.path }, 0);
}
