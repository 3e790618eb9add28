/** Hands a file to the browser. Nothing tells whether it was kept: Excel for Mac may drop it silently. */
export function download(name: string, content: Uint8Array | Blob): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // Safari reads the address only once the user has allowed the download.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
