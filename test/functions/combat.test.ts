import fc from "fast-check";
import { codeKey } from "../../src/game/codes";
import { fold } from "../../src/rules/words";
import { call, column, FunctionError, refusal } from "./bundle";

const codes = (count) => column(...Array.from({ length: count }, (_, at) => `la${at + 1}`));
const attack = (values, ...rest) => call("ATAQUE_TOTAL", codes(values.length), column(...values), ...rest);

describe("an army's totals", () => {
  test("are the mean, plus one a troop, plus bonuses (R1)", () => {
    expect(attack([5, 6, 8])).toBeCloseTo(28 / 3, 12);
    expect(attack(Array(50).fill(4), -1)).toBe(53);
    expect(call("DEFENSA_TOTAL", codes(2), column(4, 4), 2, 0.5)).toBe(8.5);
  });

  test("add nothing for numbers to a lone troop, and leave it unrounded (R2)", () => {
    expect(attack([4.5], 1, null, [["Redondeo", "abajo"]])).toBe(5.5);
  });

  test.each([null, "", " ", "\u200b", 0, 7, true])(
    "pass over a row labelled %j, whatever it holds",
    (label) => {
      expect(call("ATAQUE_TOTAL", column("la1", label, "la2"), column(5, "nota", 7))).toBe(8);
    },
  );

  test("count a labelled troop whose value is blank", () => {
    expect([0, "", null].map((blank) => attack([6, blank]))).toEqual([5, 5, 5]);
  });

  test("read numbers typed as text", () => {
    expect(attack(["2,5", " 3.5 ", "+6"], "−1")).toBe(6);
  });

  test("take troops laid out in a row or a block", () => {
    expect(call("ATAQUE_TOTAL", [["a", "b"]], [[5, 7]])).toBe(8);
    expect(
      call(
        "ATAQUE_TOTAL",
        [
          ["a", "b"],
          ["", "c"],
        ],
        [
          [3, 6],
          [50, 9],
        ],
      ),
    ).toBe(9);
  });

  test("take one army out of a table, header included", () => {
    const armies = column("Ejército", "La1", "La11", " la1\u00a0", 0, "LA 1", "a1");
    expect(call("ATAQUE_TOTAL", armies, column("At", 3, 50, 6, 50, 9, 50), 0, "lA1 ")).toBe(9);
  });

  test("match an army exactly when the codes' keys are equal", () => {
    const label = fc.string({ unit: fc.constantFrom(..."aAá12 \u00a0\u0301\u200b@`[{"), maxLength: 4 });
    const key = (text) => codeKey(fold(text));
    fc.assert(
      fc.property(fc.array(label, { maxLength: 60 }), label.filter(key), (others, army) => {
        const labels = [army, ...others];
        const troops = labels.filter((it) => key(it) === key(army)).length;
        const total = call("ATAQUE_TOTAL", column(...labels), column(...labels.map(() => 0)), 0, army);
        expect(total).toBe(troops > 1 ? troops : 0);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each([
    ["a word for a value", [codes(2), column(5, "seis")], "ataques (fila 2 del rango): «seis» no es"],
    ["a header that counts", [column("N°", "la1"), column("At", 5)], "ataques (fila 1 del rango)"],
    ["a thousand or a one", [codes(1), column("1.000")], "ataques (fila 1 del rango)"],
    ["fewer values", [codes(3), column(5, 6)], "ataques: debe tener las mismas filas"],
    ["more values", [codes(1), column(5, 6)], "ataques: debe tener las mismas filas"],
    ["a wider range", [codes(1), [[5, 6]]], "ataques: debe tener las mismas filas"],
    ["an error for a value", [codes(2), column(5, new FunctionError("#N/A"))], "ataques (fila 2 del rango)"],
    [
      "an error for a label",
      [column("la1", new FunctionError("#REF!")), column(5, 6)],
      "tropas (fila 2 del rango)",
    ],
    ["no labels", [column(0, ""), column(5, 6)], "tropas: ninguna fila"],
    [
      "an absent army",
      [codes(2), column(5, 6), 0, "La9"],
      "ejercito: ninguna fila de tropas pertenece a «La9»",
    ],
    ["a number for an army", [codes(2), column(5, 6), 0, 2], "ejercito: 2 no es el código"],
  ])("refuse %s", (_, args, message) => {
    expect(refusal("ATAQUE_TOTAL", ...args)).toContain(message);
  });
});

describe("reglas", () => {
  test.each([
    [[["Redondeo", "exacto"]], 7.5],
    [[["Redondeo", "abajo"]], 7],
    [[[" REDONDEO ", "Cercana"]], 8],
    [
      [
        ["Regla", "Valor"],
        [0, 0],
        ["Puja", 30],
        ["", ""],
        ["Nota", "hola"],
        ["redondeo", "abajo"],
      ],
      7,
    ],
    [[["Redondeo", "abajo", "Cómo se redondea la media"]], 7],
    [
      [
        ["Redondeo", "abajo"],
        ["Redondeo", "Abajo"],
      ],
      7,
    ],
    [[["Redondeo", 0]], 7.5],
    [[["Pérdidas", "absoluta"]], 7.5],
  ])("%j makes At 5 and 6 total %d (R3)", (reglas, total) => {
    expect(attack([5, 6], null, null, reglas)).toBe(total);
  });

  test.each([
    [
      [["Redondeo", "arriba"]],
      "reglas (Redondeo): «arriba» no se entiende. Escribe exacto, abajo o cercano.",
    ],
    [[["Perdidas", 1]], "reglas (Pérdidas): 1 no se entiende."],
    [[["Redondear", "abajo"]], "reglas: «Redondear» no se entiende."],
    [[["Redondeo"], ["abajo"]], "reglas: debe tener dos columnas"],
    [[["abajo", "Redondeo"]], "reglas: debe tener dos columnas"],
    [[[0, "Pérdidas"]], "reglas: debe tener dos columnas"],
    [[["absoluta", "Cómo se cuentan"]], "reglas: debe tener dos columnas"],
    [
      [
        ["Redondeo", "abajo"],
        ["Redondeo", "exacto"],
      ],
      "reglas: Redondeo aparece dos veces",
    ],
  ])("%j is refused", (reglas, message) => {
    expect(refusal("PERDIDAS_VENCEDOR", 1, 1, reglas)).toContain(message);
  });

  test("decides whether the victor's losses follow the signed or the absolute difference (R5)", () => {
    const absolute = [["Pérdidas", "absoluta"]];
    expect(call("PERDIDAS_VENCEDOR", 3, 14)).toBe(0);
    expect(call("PERDIDAS_VENCEDOR", 3, 14, absolute)).toBe(0.5);
    expect(call("COMBATE", 3, 2, 5, 14)).toEqual([["defensor", 1, 0]]);
    expect(call("COMBATE", 3, 2, 5, 14, absolute)).toEqual([["defensor", 1, 0.5]]);
  });
});

test("totals that differ only by floating point draw (R3)", () => {
  const [a, b] = [attack([2, 2, 2, 2, 3, 3]), attack([5, 5, 6])];
  expect(call("COMBATE", a, a, b, b)).toEqual([["empate", 0.5, 0.5]]);
  expect(call("COMBATE", b, b, a, a)).toEqual([["empate", 0.5, 0.5]]);
});
