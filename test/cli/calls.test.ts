import { readdirSync } from "node:fs";
import { version } from "../../package.json";
import { emptyFolder, json, rokugan } from "./rokugan";

test.each([
  [[], "Falta la orden."],
  [["jugar"], "No existe la orden «jugar»."],
  [["check"], "Falta el argumento FILE."],
  [["state", "a", "b"], "Sobran argumentos para «state»."],
  [["state", "a", "--rapido"], "No existe la opción «--rapido»."],
  [["state", "a", "--lang", "de"], "El valor de --lang <es|en|fr> no es válido."],
  [["jugar", "--lang", "en"], 'There is no command "jugar".'],
  [["--lang=fr", "check"], "Il manque l’argument FILE."],
])("%j is a wrong call", (args, message) => {
  expect(rokugan(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["--players", "ocho"],
  ["--players", "2.5"],
  ["--players", "0"],
  ["--players", "100000"],
  ["--troops", "-1"],
  ["--troops", "99999999"],
  ["--seed", " "],
])("new %s %j is refused before anything is written", (...option) => {
  const dir = emptyFolder();
  const { status, ok, refusal } = json("new", dir, ...option);
  expect({ status, ok, written: readdirSync(dir) }).toEqual({ status: 2, ok: false, written: [] });
  expect(refusal.code).not.toBe("unexpected");
});

test("help and the version are no error", () => {
  expect(rokugan("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Órdenes:") });
  expect(rokugan("--help").stdout).not.toMatch(/\[(options|command)]/);
  expect(rokugan("new", "-h", "--lang", "en")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--seed <TEXT>"),
  });
  expect(rokugan("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});
