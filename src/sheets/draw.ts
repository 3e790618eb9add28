import type { Value } from "./book";
import { drawCover } from "./cover";
import { isStored, valueOf, type Design, type Phrases } from "./description";
import type { Drawing } from "./drawing";
import { dresser, zonesOf } from "./dressing";
import { freshLayout, type Layout } from "./layout";
import { drawWordLists } from "./word-lists";

/** A new workbook, as a file holds it. */
export function drawBook<Content>(design: Design<Content>, content: Content): Drawing {
  const context = design.derive(content);
  const heading = design.heading(content);
  const tables = design.sheets
    .map((sheet) => ({ sheet, rows: sheet.rows(content) }))
    .filter(({ sheet, rows }) => rows.length > 0 || !sheet.optional)
    .map(({ sheet, rows }) => ({ sheet, rows, layout: freshLayout(sheet, rows.length) }));
  const dress = dresser(design, new Map(tables.map(({ layout }) => [layout.name, layout])), "file");

  const sheets = tables.map(({ sheet, rows, layout }) => {
    const values = rows.map((row) =>
      sheet.columns.map((column) =>
        !isStored(column) && column.live ? null : valueOf(column, row, context),
      ),
    );
    const legend = zonesOf(sheet).map((zone) => design.phrases.zones[zone].join(": "));
    const top = [[`${sheet.name} · ${heading[1]}`], [sheet.about], [legend.join("  ·  ")]];
    return dress(layout, rows, [...top, ...tableCells(layout, values, design.phrases)]);
  });
  const drawn = tables.map(({ sheet }) => sheet);
  return { sheets: [drawCover(design, heading, drawn), ...sheets, drawWordLists(design)] };
}

function tableCells({ sheet, first, last, end }: Layout, values: Value[][], phrases: Phrases): Value[][] {
  if (sheet.form) {
    return sheet.columns.flatMap(({ section, header, hint }, i) => [
      ...(section ? [[section]] : []),
      [header, values[0]?.[i] ?? null, hint],
    ]);
  }
  return [
    sheet.columns.map(({ header }) => header),
    ...Array.from({ length: last - first + 1 }, (_, i) => values[i] ?? []),
    ...(end === undefined ? [] : [[phrases.end]]),
  ];
}
