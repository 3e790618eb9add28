/** The peer: LibreOffice opening, recalculating and saving workbooks in one call. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import { timed } from "./measure";

/** Left to itself, LibreOffice trusts the results stored in a file. */
const ALWAYS_RECALCULATE = `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
</item>
</oor:items>`;

export async function libreOffice(folder: string) {
  const [profile, saved] = [join(folder, "profile"), join(folder, "saved")];
  mkdirSync(join(profile, "user"), { recursive: true });
  writeFileSync(join(profile, "user/registrymodifications.xcu"), ALWAYS_RECALCULATE);
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--convert-to", "xlsx"];
  const convert = (files: string[]) =>
    timed(() => execFileSync("soffice", [...options, "--outdir", saved, ...files], { stdio: "ignore" }));

  // The first start makes the profile, which no later one has to.
  const blank = new ExcelJS.Workbook();
  blank.addWorksheet("A");
  await blank.xlsx.writeFile(join(folder, "blank.xlsx"));
  await convert([join(folder, "blank.xlsx")]);
  return { convert, saved };
}
