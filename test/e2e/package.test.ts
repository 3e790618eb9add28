import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder } from "../cli/rokugan";

const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });

test("the package holds only the command, which installs offline and runs", () => {
  const folder = emptyFolder();
  const [{ filename, files }] = JSON.parse(
    npm(".", "pack", "--json", "--foreground-scripts=false", "--pack-destination", folder),
  );
  expect(files.map(({ path }) => path).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist/cli.js",
    "dist/cli.licences.json",
    "package.json",
  ]);

  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--offline", "--no-audit", `./${filename}`);
  npm(folder, "exec", "--offline", "--", "rokugan", "new", "campaña", "--players", "2");
  expect(existsSync(join(folder, "campaña/turno-001/master-001.xlsx"))).toBe(true);
});
