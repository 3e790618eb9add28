import fc from "fast-check";
import { WEALTHS } from "../../src/rules/settlements";
import { name, number, whole, wholes, word } from "../../src/sheets/kinds";

const read = (kind, typed) => {
  const parsed = kind.read(typed, (_, text) => text);
  return "value" in parsed ? parsed.value : parsed.complaint.code;
};

test.each([
  ["2,5", 2.5],
  ["+2", 2],
  ["\u00a03 ", 3],
  [1.125, 1.125],
  ["1.000", "notANumber"],
  ["2027-03-04", "notANumber"],
  ["tres", "notANumber"],
])("the number %p is read as %p", (typed, expected) => expect(read(number, typed)).toBe(expected));

test("75% is not taken for a strength", () => expect(read(whole, 0.75)).toBe("notWhole"));

test.each([12.1, "2027-03-04", "1-a"])("%p is no list of stations", (typed) =>
  expect(read(wholes, typed)).toBe("notNumbers"),
);

test("a list of stations is the same however it is separated", () => {
  const stations = fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1 });
  fc.assert(
    fc.property(stations, fc.constantFrom("-", ", ", " ", " → ", "\u00a0", ";"), (ids, separator) => {
      expect(read(wholes, ids.join(separator))).toEqual(ids);
    }),
    { seed: 1 },
  );
});

test("a near miss gets a suggestion, and a far one does not", () => {
  expect(word(WEALTHS).read("Pobr").complaint.nearest).toBe("pobre");
  expect(word(WEALTHS).read("opulenta").complaint.nearest).toBeUndefined();
});

test("whatever a kind reads, it reads the same again once written", () => {
  const kinds = fc.constantFrom(name, number, whole, wholes, word(WEALTHS));
  const typed = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[0-9,. +-]{1,6}$/), fc.nat());
  fc.assert(
    fc.property(
      kinds,
      typed.filter((cell) => String(cell).trim()),
      (kind, cell) => {
        const parsed = kind.read(cell, (_, text) => text);
        if ("value" in parsed) expect(read(kind, kind.write(parsed.value) ?? "")).toEqual(parsed.value);
        else expect(parsed.complaint.text).toBe(String(cell));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
