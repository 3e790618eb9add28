import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLI, emptyFolder, rokugan } from "./rokugan";

test("the README's commands work, one after another", () => {
  const cwd = emptyFolder();
  const calls = Array.from(
    readFileSync("README.md", "utf8").matchAll(/^node dist\/cli\.js (.+)$/gm),
    ([, call]) => call,
  );
  expect(calls).not.toEqual([]);
  for (const call of calls) {
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...call.split(" ")], {
      cwd,
      encoding: "utf8",
    });
    expect({ call, status, stderr }).toEqual({ call, status: 0, stderr: "" });
  }
});

test("the manual has every command", () => {
  const manual = readFileSync("docs/command-line.md", "utf8");
  const commands = rokugan("--help").stdout.match(/(?<=^ {2})[a-z]+(?= .*<(DIR|FILE))/gm);
  expect(commands).toContain("new");
  expect(commands.filter((command) => !manual.includes(`| \`${command} `))).toEqual([]);
});
