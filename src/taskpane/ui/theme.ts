import {
  type BrandVariants,
  createDarkTheme,
  createLightTheme,
  type Theme,
  tokens,
} from "@fluentui/react-components";

/** Kachi-iro, the indigo that samurai wore for victory. Red is left to mean a fault, or a formula. */
const INDIGO: BrandVariants = {
  10: "#05080f",
  20: "#0c1424",
  30: "#111e38",
  40: "#162749",
  50: "#1a3059",
  60: "#1f3969",
  70: "#254379",
  80: "#2c4e8a",
  90: "#4566a0",
  100: "#93b0e0",
  110: "#a5bde6",
  120: "#b6caeb",
  130: "#c6d6f0",
  140: "#d5e1f4",
  150: "#e3ebf8",
  160: "#f1f5fc",
};

const OWN_LIGHT = {
  /** The page; cards stand on it in `colorNeutralBackground1`. */
  paper: "#f4eee0",
  lacquer: "#1c1815",
  onLacquer: "#f4eee0",
  onLacquerQuiet: "#c4b8a2",
  gold: "#c9a24b",
  seal: "#b5301f",
  bad: "#a52a1a",
  badWash: "#fbe9e3",
  unclear: "#68398c",
  unclearWash: "#f2eaf7",
  caution: "#7a5200",
  cautionWash: "#fbf1d3",
  good: "#2b6438",
  goodWash: "#e6f1e1",
  greyCell: "#e4e3e0",
  greyRule: "#aeaca6",
  redCell: "#f8dcd5",
  serif: '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif',
};

const OWN_DARK: typeof OWN_LIGHT = {
  ...OWN_LIGHT,
  paper: "#191715",
  lacquer: "#0d0b0a",
  bad: "#f79c8b",
  badWash: "#3a1e19",
  unclear: "#d0aef0",
  unclearWash: "#2e2239",
  caution: "#e8c36a",
  cautionWash: "#352b13",
  good: "#97d0a0",
  goodWash: "#1c2e1e",
  greyCell: "#413f3c",
  greyRule: "#6b6863",
  redCell: "#47241e",
};

/** Our additions to Fluent's `tokens`. Like those, they follow the theme. */
export const inks = Object.fromEntries(
  Object.keys(OWN_LIGHT).map((name) => [name, `var(--${name})`]),
) as Record<keyof typeof OWN_LIGHT, string>;

export const LIGHT: Theme = {
  ...createLightTheme(INDIGO),
  ...OWN_LIGHT,
  colorNeutralBackground1: "#fffdf7",
  colorNeutralBackground1Hover: "#f7f1e3",
  colorNeutralBackground1Pressed: "#ece3cd",
  colorNeutralBackground3: "#ece4d1",
  colorNeutralForeground1: "#221d18",
  colorNeutralForeground2: "#463e35",
  colorNeutralForeground3: "#5f5548",
  colorNeutralStroke1: "#bfb39a",
  colorNeutralStroke2: "#ddd3bc",
};

export const DARK: Theme = {
  ...createDarkTheme(INDIGO),
  ...OWN_DARK,
  colorBrandBackground: INDIGO[90],
  colorBrandBackgroundHover: INDIGO[80],
  colorNeutralBackground1: "#24211e",
  colorNeutralBackground1Hover: "#302c28",
  colorNeutralBackground1Pressed: "#1d1a18",
  colorNeutralBackground3: "#2e2a25",
  colorNeutralForeground1: "#f1eadb",
  colorNeutralForeground2: "#d8cfbc",
  colorNeutralForeground3: "#b9ae98",
  colorNeutralStroke1: "#625a4e",
  colorNeutralStroke2: "#3d3831",
};

/** From this width on there is room for two columns. */
export const WIDE = "@media (min-width: 900px)";

export const HAIRLINE = `1px solid ${tokens.colorNeutralStroke2}`;
