import { makeStyles } from "@fluentui/react-components";
import type { Gravity } from "../../game/findings";
import { inks } from "./theme";

/** Each has an icon of the same name, so colour is never the only sign. */
export type Tone = Gravity | "check";

/** Each class sets `--tone` and `--wash` for its element to use. */
export const useTones = makeStyles<Tone>({
  illegal: { "--tone": inks.bad, "--wash": inks.badWash },
  unclear: { "--tone": inks.unclear, "--wash": inks.unclearWash },
  warning: { "--tone": inks.caution, "--wash": inks.cautionWash },
  check: { "--tone": inks.good, "--wash": inks.goodWash },
});
