/**
 * The mail that takes a player's workbook out. It has no sender, no date and no random part, so equal turns give
 * equal bytes. No library writes that in a browser: mimetext demands a sender and draws its boundaries by lot,
 * and nodemailer needs Node's streams.
 */
import { addressParser } from "postal-mime";
import type { View } from "../game/view";
import { mail } from "../i18n/es/mail";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** Base64 has no `-` and no `_`, so no content can be taken for it. */
const BOUNDARY = "=_rokugan";
const BYTES_PER_LINE = 57;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

const base64Lines = (bytes: Uint8Array): string[] =>
  Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) =>
    btoa(String.fromCharCode(...bytes.subarray(line * BYTES_PER_LINE, (line + 1) * BYTES_PER_LINE))),
  );

/** RFC 2047. No word may split a character or pass 75 columns, and no line break of the text gets through. */
const headerText = (text: string): string =>
  (text.replace(/\p{Cc}+/gu, " ").match(/.{1,9}/gsu) ?? [])
    .map((piece) => `=?utf-8?B?${base64Lines(utf8(piece)).join("")}?=`)
    .join("\r\n ");

/** RFC 2231, for the names that need it. */
function fileParameter(name: string): string {
  if (/^[\w.-]+$/.test(name)) return `filename="${name}"`;
  const escaped = Array.from(utf8(name), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`);
  return `filename*=utf-8''${escaped.join("")}`;
}

const part = (headers: readonly string[], content: Uint8Array): string[] => [
  `--${BOUNDARY}`,
  ...headers,
  "Content-Transfer-Encoding: base64",
  "",
  ...base64Lines(content),
];

/** `Correo` may be pasted from a mail program, name and all. Of several addresses, none is surely the player's. */
function recipient(typed: string): string[] {
  const [{ address = "" } = {}, ...others] = addressParser(typed, { flatten: true });
  const isSingle = others.length === 0 && typed.split("@").length === 2;
  return isSingle && /^[^\s\p{Cc}]+$/u.test(address) ? [`To: ${address}`] : [];
}

/** The master's mail program adds the sender. `X-Unsent` makes Outlook open it as a message to send. */
export function draftFor(view: View, fileName: string, workbook: Uint8Array): Uint8Array {
  const lines = [
    ...recipient(view.player.email),
    `Subject: ${headerText(mail.subject(view))}`,
    "X-Unsent: 1",
    "MIME-Version: 1.0",
    `Content-Type: multipart/mixed; boundary="${BOUNDARY}"`,
    "",
    ...part(["Content-Type: text/plain; charset=utf-8"], utf8(mail.body(view).join("\r\n"))),
    ...part(
      [`Content-Type: ${XLSX}`, `Content-Disposition: attachment; ${fileParameter(fileName)}`],
      workbook,
    ),
    `--${BOUNDARY}--`,
    "",
  ];
  return utf8(lines.join("\r\n"));
}
