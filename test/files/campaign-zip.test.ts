import { newestTurnIn } from "../../src/files/campaign-zip";
import { newFolder, resolvedFolder, sideBySide } from "../../src/files/commit";
import { within } from "../../src/files/turn-folder";
import { zip } from "../../src/files/zip";

const file = (path, byte = 0) => ({ path, bytes: Uint8Array.of(byte) });

test("the newest turn of a zip is found in any folder, with what came back for it", () => {
  const turns = [
    ...resolvedFolder(10, Uint8Array.of(10), [file("a.xlsx", 1)]),
    ...resolvedFolder(9, Uint8Array.of(9), [file("b.xlsx", 2)]),
    ...newFolder(11, [file("fichas/leon-011.xlsx")]),
  ];
  expect(newestTurnIn(zip(within("mi campaña", turns)))).toEqual({
    master: file("master-010.xlsx", 10),
    received: [file("a.xlsx", 1)],
  });
  expect(newestTurnIn(zip(turns).subarray(0, 50))).toBeUndefined();
});

test("received files keep apart, and inside their folder", () => {
  const paths = ["a/leon.xlsx", "b/LEON.xlsx", "../../x", "..\\y", "~$leon.xlsx"];
  expect(sideBySide(paths.map((path) => file(path))).map(({ path }) => path)).toEqual([
    "leon.xlsx",
    "2-LEON.xlsx",
    "x",
    "%2e.%5cy",
  ]);
});
