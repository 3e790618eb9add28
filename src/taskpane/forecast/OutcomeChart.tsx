import { makeStyles, tokens } from "@fluentui/react-components";
import { outcomeOf, type Result } from "../../game/forecast/battle";
import { groupBy } from "../../game/grouping";
import type { Role, Totals } from "../../rules/combat";
import type { LossRule } from "../../rules/settings";
import { useAllTexts } from "../all-texts";
import { Note } from "../ui/Card";
import { inks } from "../ui/theme";

const useStyles = makeStyles({
  chart: {
    width: "100%",
    maxWidth: "400px",
    alignSelf: "center",
    fontSize: "10px",
    "& rect": { cursor: "pointer" },
  },
  words: { fill: tokens.colorNeutralForeground2, pointerEvents: "none" },
  region: {
    fill: tokens.colorNeutralForeground1,
    stroke: tokens.colorNeutralBackground1,
    strokeWidth: "3px",
    strokeLinejoin: "round",
    paintOrder: "stroke",
    fontWeight: 600,
    pointerEvents: "none",
  },
  ring: { fill: "none", stroke: tokens.colorNeutralForeground1, strokeWidth: "2px", pointerEvents: "none" },
});

const PLOT = { left: 34, top: 4, width: 240, height: 150 };
const MOST_CELLS = 36;
/** Far enough past the unit's own values to show every band of losses (R5). */
const BEYOND = { attack: 19, defence: 7 };
const INKS: Record<Result, string> = { win: "#3f9a55", draw: inks.gold, loss: "#c9442f" };

function axisTo(most: number, length: number) {
  const step = Math.ceil(most / MOST_CELLS);
  const values = Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step);
  const size = length / values.length;
  return {
    values,
    size,
    ticks: values.filter((_, at) => at % 5 === 0),
    at: (value: number) => (value / step + 0.5) * size,
  };
}

interface Props {
  readonly own: Totals;
  readonly role: Role;
  readonly rule: LossRule;
  readonly foe: Totals;
  readonly onPoint: (foe: Totals) => void;
}

/** How the battle ends for each attack and defence that the enemy might have. */
export function OutcomeChart({ own, role, rule, foe, onPoint }: Props) {
  const styles = useStyles();
  const { forecast } = useAllTexts();
  const across = axisTo(Math.max(0, own.defence) + BEYOND.attack, PLOT.width);
  const up = axisTo(Math.max(0, own.attack) + BEYOND.defence, PLOT.height);
  const x = (attack: number) => PLOT.left + across.at(attack);
  const y = (defence: number) => PLOT.top + PLOT.height - up.at(defence);
  const cells = across.values.flatMap((attack) =>
    up.values.map((defence) => {
      const { result, lost } = outcomeOf(own, role, { attack, defence }, rule);
      return { attack, defence, result, toll: result === "win" ? lost[role] : 0 };
    }),
  );
  const regions = [...groupBy(cells, ({ result, toll }) => `${result} ${toll}`).values()];
  const isInside = x(foe.attack) < PLOT.left + PLOT.width && y(foe.defence) > PLOT.top;
  const summary = forecast.summary[role](own.attack, own.defence);

  return (
    <>
      <Note>{`${summary} ${forecast.pointAtChart}`}</Note>
      <svg className={styles.chart} viewBox="0 0 278 184" textAnchor="middle" role="img" aria-label={summary}>
        {cells.map(({ attack, defence, result, toll }) => (
          <rect
            key={`${attack} ${defence}`}
            x={x(attack) - across.size / 2}
            y={y(defence) - up.size / 2}
            width={across.size - 0.5}
            height={up.size - 0.5}
            fill={INKS[result]}
            opacity={0.8 - 0.75 * toll}
            onClick={() => onPoint({ attack, defence })}
          />
        ))}
        {regions.map((region, at) => {
          const mean = (stat: keyof Totals) =>
            region.reduce((sum, cell) => sum + cell[stat], 0) / region.length;
          const [{ result, toll }] = region as [(typeof cells)[number]];
          return (
            <text key={at} className={styles.region} x={x(mean("attack"))} y={y(mean("defence")) + 3}>
              {toll > 0 ? forecast.toll(toll) : forecast.results[result]}
            </text>
          );
        })}
        {isInside && <circle className={styles.ring} cx={x(foe.attack)} cy={y(foe.defence)} r={5} />}
        <g className={styles.words}>
          {across.ticks.map((value) => (
            <text key={value} x={x(value)} y={166}>
              {value}
            </text>
          ))}
          {up.ticks.map((value) => (
            <text key={value} x={30} y={y(value) + 3} textAnchor="end">
              {value}
            </text>
          ))}
          <text x={PLOT.left + PLOT.width / 2} y={180}>
            {forecast.foe.attack}
          </text>
          <text transform={`translate(9 ${PLOT.top + PLOT.height / 2}) rotate(-90)`}>
            {forecast.foe.defence}
          </text>
        </g>
      </svg>
    </>
  );
}
