import { makeStyles, tokens } from "@fluentui/react-components";
import { readScroll } from "../../game/scroll";
import type { ReportLine } from "../../game/state/knowledge";
import { Icon } from "../ui/Icon";
import { inks } from "../ui/theme";

const ROD = {
  content: '""',
  display: "block",
  height: "9px",
  borderRadius: "5px",
  backgroundImage: `linear-gradient(90deg, ${inks.gold} 8px, #5b3a22 8px, #5b3a22 calc(100% - 8px), ${inks.gold} 0)`,
};

const useStyles = makeStyles({
  scroll: { maxWidth: "520px", margin: "4px auto", "::before": ROD, "::after": ROD },
  paper: {
    display: "grid",
    gap: "10px",
    margin: "0 8px",
    padding: "12px 14px",
    backgroundColor: inks.cautionWash,
    boxShadow: "inset 0 0 18px rgb(120 80 20 / 18%)",
  },
  heading: { color: tokens.colorNeutralForeground2, fontSize: "12px", lineHeight: "16px" },
  text: { margin: 0, font: `16px/23px ${inks.serif}`, whiteSpace: "pre-wrap" },
  signature: {
    display: "flex",
    alignItems: "center",
    justifyContent: "end",
    gap: "10px",
    font: `italic 14px/18px ${inks.serif}`,
    textAlign: "right",
  },
  seal: {
    display: "flex",
    padding: "7px",
    borderRadius: "50%",
    backgroundColor: inks.seal,
    boxShadow: `inset 0 0 0 2px ${inks.seal}, inset 0 0 0 3px ${inks.onLacquer}`,
    color: inks.onLacquer,
    transform: "rotate(-8deg)",
  },
});

/** A letter is the one line of its section that runs to several: heading, text and seal. */
export const isLetter = ({ section, text }: ReportLine): boolean =>
  section === "letters" && text.split("\n").length > 2;

export function Scroll({ letter }: { letter: ReportLine }) {
  const styles = useStyles();
  const { heading, text, seal } = readScroll(letter.text);
  return (
    <article className={styles.scroll}>
      <div className={styles.paper}>
        <div className={styles.heading}>{heading}</div>
        <blockquote className={styles.text}>{text}</blockquote>
        <div className={styles.signature}>
          {seal}
          <span className={styles.seal}>
            <Icon name="fan" />
          </span>
        </div>
      </div>
    </article>
  );
}
