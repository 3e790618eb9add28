import fc from "fast-check";
import { stringify } from "yaml";
import { parseDecisions } from "../../src/cli/decisions";
import { Refusal } from "../../src/cli/subcommand";
import { DECISION_KINDS } from "../../src/game/state/decisions";
import * as texts from "../../src/i18n/es";

const parse = (source) => parseDecisions(source, texts);

test("any decisions are read back from YAML and from JSON", () => {
  const text = fc.oneof(fc.constantFrom("007", "no", "1e3", "3:1"), fc.string()).map((typed) => typed.trim());
  const decision = fc.record({
    kind: fc.constantFrom(...Object.keys(DECISION_KINDS)),
    subject: text,
    value: text,
  });
  return fc.assert(
    fc.asyncProperty(
      fc.array(decision),
      fc.constantFrom(stringify, JSON.stringify),
      async (decisions, write) => {
        expect(await parse(write(decisions))).toEqual(decisions);
      },
    ),
    { seed: 7 },
  );
});

test("any other text is a list of decisions or a refusal", () => {
  const pieces = fc.constantFrom(
    "- ",
    "{",
    "}",
    "[",
    "kind: ",
    "excusa",
    "subject: ",
    ", ",
    "\n",
    "  ",
    "*a",
    "&a ",
    "? ",
    ":",
  );
  return fc.assert(
    fc.asyncProperty(fc.array(pieces), async (source) => {
      const outcome = await parse(source.join("")).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof Refusal).toBe(true);
    }),
    { seed: 7, numRuns: 3000, examples: [[["- {", "kind: ", "*a", "}"]]] },
  );
});

test.each([
  "\ufeff- kind: Excusa\r\n  subject: León\r\n  value:\r\n",
  "- { kind: excuse, subject: León, value }",
  '[{ "kind": "excuse", "subject": "León", "value": null }]',
])("%j is an excuse", async (source) => {
  expect(await parse(source)).toEqual([{ kind: "excuse", subject: "León", value: "" }]);
});

test("an accent in another encoding is refused by its line", async () => {
  const source = Buffer.from("# Turno 1\n- { kind: excusa, subject: León }", "latin1").toString();
  await expect(parse(source)).rejects.toThrow("línea 2");
});
