import { makeStyles, tokens } from "@fluentui/react-components";
import type { Role } from "../../sheets/drawing";
import { inks } from "../ui/theme";

const rules = (colour: string) => ({
  borderRight: `1px solid ${colour}`,
  borderBottom: `1px solid ${colour}`,
});
const header = (backgroundColor: string) => ({
  backgroundColor,
  color: "white",
  fontWeight: 600,
  whiteSpace: "normal",
  ...rules(inks.paper),
});

/** The workbook's looks in the pane's own inks, so that they follow the theme. */
export const useLooks = makeStyles<Role>({
  title: { paddingTop: "10px", font: `600 20px/26px ${inks.serif}` },
  heading: { font: `600 16px/22px ${inks.serif}` },
  prose: {},
  bare: {},
  note: { minHeight: 0, paddingTop: 0, color: tokens.colorNeutralForeground3, fontSize: "12px" },
  plainHeader: header("#2b3a55"),
  greyHeader: header("#595959"),
  redHeader: { ...header("#9c2a2a"), fontStyle: "italic" },
  plain: { backgroundColor: tokens.colorNeutralBackground1, ...rules(tokens.colorNeutralStroke2) },
  grey: { backgroundColor: inks.greyCell, cursor: "cell", ...rules(inks.greyRule) },
  red: {
    backgroundColor: inks.redCell,
    color: inks.bad,
    fontStyle: "italic",
    ...rules(tokens.colorNeutralStroke2),
  },
  chapter: header("#2b3a55"),
  margin: { backgroundColor: tokens.colorNeutralBackground3, fontSize: 0 },
  headline: { backgroundColor: tokens.colorBrandBackground2, ...rules(tokens.colorNeutralStroke2) },
  aside: { color: tokens.colorNeutralForeground3, ...rules(tokens.colorNeutralStroke2) },
  scroll: { backgroundColor: inks.cautionWash, fontStyle: "italic", ...rules(tokens.colorNeutralStroke2) },
});
