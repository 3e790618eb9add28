import { makeStyles, tokens } from "@fluentui/react-components";
import { inks } from "../ui/theme";

const useStyles = makeStyles({
  picture: { display: "block", width: "100%", height: "clamp(120px, 17vw, 230px)" },
});

const INK = tokens.colorNeutralForeground1;
const BANNERS = [
  [478, 171],
  [494, 166],
  [510, 163],
  [526, 162],
] as const;

/** Each ridge is a wash of ink over the paper, so it hides the sun and follows the theme. */
function Ridge({ path, ink }: { path: string; ink: number }) {
  return <path d={`${path}V200H0z`} fill={`color-mix(in srgb, ${INK} ${ink}%, ${inks.paper})`} />;
}

/** An ink painting: an army's banners below a castle, against the rising sun. */
export function Landscape() {
  return (
    <svg
      className={useStyles().picture}
      viewBox="0 0 1200 200"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <circle cx={570} cy={88} r={62} fill={inks.seal} />
      <Ridge
        ink={9}
        path="M0 130l90-38 70 30 110-62 80 54 70-40 90 62 70-14 100 8 120-88 26 4 94 76 90-44 80 46 110-30"
      />
      <Ridge ink={22} path="M0 160q90-44 190-14t190-8 200 18 230-22 200 14 190-12" />
      <g fill={INK}>
        <path d="M648 172q10-12 12-28h60q2 16 12 28zM666 146v-14h48v14zM672 126v-14h36v14zM679 106V94h22v12z" />
        <path d="M650 130q14 1 20-8h40q6 9 20 8-4 5-12 5h-56q-8 0-12-5zM659 110q12 1 18-8h26q6 9 18 8-4 5-11 5h-40q-7 0-11-5zM667 92q14 0 18-13l-2-5 5 3h4l5-3-2 5q4 13 18 13-4 5-10 5h-26q-6 0-10-5z" />
        {BANNERS.map(([x, y]) => (
          <path key={x} d={`M${x} ${y + 14}v-54h10v30h-8.5v24z`} />
        ))}
      </g>
      <Ridge ink={100} path="M0 190q140-18 280-4t240-12 230-2 250 12 200-4" />
    </svg>
  );
}
