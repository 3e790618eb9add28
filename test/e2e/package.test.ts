import { execFileSync } from "node:child_process";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { emptyFolder } from "../cli/rokugan";

const run = (program, cwd, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

function playsATurnOnceInstalled(...source) {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", folder, "install", "--no-audit", ...source);
  for (const command of ["new", "autoplay", "resolve"])
    run("npx", folder, "--offline", "rokugan", command, "campaña");
  expect(existsSync(join(folder, "campaña/turno-002/master-002.xlsx"))).toBe(true);
}

test("the package holds only the command, which installs offline and plays a turn", () => {
  const folder = emptyFolder();
  const [{ filename, files }] = JSON.parse(
    run("npm", ".", "pack", "--json", "--foreground-scripts=false", "--pack-destination", folder),
  );
  expect(files.map(({ path }) => path).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist/cli.js",
    "dist/cli.licences.json",
    "package.json",
  ]);
  playsATurnOnceInstalled("--offline", join(folder, filename));
});

test("from a git URL it builds itself, and plays a turn", () => {
  // A repository of the working files, so that what is tested need not have been committed.
  const repository = emptyFolder();
  const files = run("git", ".", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  run("git", repository, "init");
  run("git", repository, "add", ".");
  run("git", repository, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "All");
  playsATurnOnceInstalled("--prefer-offline", `git+${pathToFileURL(repository)}`);
}, 900_000);
