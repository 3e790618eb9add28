/** A small drawing and plan that know no game. */

export const area = (row, column, rows = 1, columns = 1) => ({ row, column, rows, columns });
export const style = (role, format = "General") => ({ role, format, align: "left", wrap: false });

export const drawnSheet = (name, cells, rest = {}) => ({
  name,
  tab: "7A1F1F",
  cells,
  styles: [],
  merges: [],
  widths: [],
  heights: [],
  freeze: { rows: 0, columns: 0 },
  inputs: [],
  print: { landscape: false, area: area(0, 0, cells.length, 3) },
  unlocked: [],
  ...rest,
});

const GREY = area(1, 0, 2, 2);
const routeInput = (where) => ({ area: where, title: "Ruta", hint: "Elige una", list: "Rutas!$A$1:$A$2" });

/** `Datos` has grey text in A2:A3, grey numbers in B2:B3, red cells in C2:C3 and a closing line. */
export const DRAWING = {
  sheets: [
    drawnSheet("Datos", [["Ruta", "Valor", "Doble"], ["1-2-3", 4], [null, 5], ["Fin"]], {
      styles: [
        { area: area(0, 0, 1, 3), style: style("plainHeader") },
        { area: area(1, 0, 2, 1), style: style("grey", "@") },
        { area: area(1, 1, 2, 1), style: style("grey") },
        { area: area(1, 2, 2, 1), style: style("red", "0.00") },
      ],
      widths: [20, 10, 10],
      heights: [{ row: 0, points: 30 }],
      freeze: { rows: 1, columns: 1 },
      inputs: [routeInput(area(1, 0, 2, 1))],
      unlocked: [GREY],
    }),
    drawnSheet("Rutas", [["1-2-3"], ["a, b"], ["Nota"]], { merges: [area(2, 0, 1, 3)] }),
  ],
};

export const PLAN = {
  activated: false,
  damaged: [],
  sheets: [
    {
      sheet: "Datos",
      writes: [{ area: area(1, 2, 2, 1), formulas: [["=B2*2"], ["=B3*2"]] }],
      unlocked: [GREY],
    },
    { sheet: "Rutas", writes: [], unlocked: [area(0, 0)] },
  ],
};

export const GROWTH = {
  sheet: "Datos",
  row: 3,
  cells: [[null], [], ["Fin"]],
  styles: [
    { area: area(3, 0, 2, 1), style: style("grey", "@") },
    { area: area(3, 1, 2, 2), style: style("red") },
  ],
  // Starts inside the cells that have a drop-down already.
  inputs: [routeInput(area(2, 0, 3, 1))],
};

/** Text that Excel would take for something else. */
export const TRICKY_TEXTS = [
  ...["=1+1", "-2 mov", "+2", "-2", "3:1", "1-2-3", "1/2", "0101", "2025-08-19", "25%", "1e3", "TRUE"],
  ...["#N/A", "'cita'", "''", " 7 ", "_x0041_", "<b>"],
];
