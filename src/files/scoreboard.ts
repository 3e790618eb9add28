/** The year's public standings, as a page that can be opened or pasted into a blog. */
import { standings } from "../game/court/scoreboard";
import type { Campaign } from "../game/state/campaign";
import { scoreboard } from "../i18n/es/scoreboard";
import { phrasing } from "../i18n/phrasing";
import { closesYear, yearOf } from "../rules/calendar";
import type { TurnFile } from "./turn-folder";

const { number } = phrasing("es");

/** Brackets too, since a blog may take them for its own codes. */
const inert = (text: string): string => text.replace(/[&<>"'[\]{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const row = (tag: "th" | "td", cells: readonly string[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${inert(cell)}</${tag}>`).join("")}</tr>`;

/** The page, in the folder of each turn that follows the close of a year; else nothing. */
export function scoreboardFiles({ name, turn, players }: Campaign): TurnFile[] {
  if (turn === 1 || !closesYear(turn - 1)) return [];
  const year = yearOf(turn - 1);
  const title = inert(scoreboard.title(name, year));
  const rows = standings(players).map(({ place, family, clan, points, eliminated }) =>
    row("td", [
      scoreboard.place(place),
      eliminated ? scoreboard.eliminated(family) : family,
      clan,
      number(points),
    ]),
  );
  const page = `<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>
body { font-family: Georgia, serif; max-width: 40em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #bbb; padding: 0.4em 0.6em; text-align: left }
th:last-child, td:last-child { text-align: right }
</style>
<h1>${title}</h1>
<table>
<thead>${row("th", scoreboard.headers)}</thead>
<tbody>
${rows.join("\n")}
</tbody>
</table>
</html>
`;
  return [{ path: scoreboard.fileName(year), bytes: new TextEncoder().encode(page) }];
}
