import { Button, FluentProvider, makeStyles, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { type Language, LANGUAGES, type FirstTexts } from "../../i18n/languages";
import { monthOf, yearOf } from "../../rules/calendar";
import type { Opened } from "../../sheets/open";
import { attemptQuietly } from "../attempt";
import { chooseDark, chooseLanguage } from "../preferences";
import { usePane, useTexts } from "../store";
import { Icon } from "../ui/Icon";
import { DARK, inks, WIDE } from "../ui/theme";

const useStyles = makeStyles({
  header: { backgroundColor: inks.lacquer, borderBottom: `2px solid ${inks.gold}` },
  band: {
    display: "grid",
    gridTemplateColumns: "auto minmax(0, 1fr) auto",
    alignItems: "center",
    gap: "8px 10px",
    padding: "10px 6px 10px 12px",
    backgroundColor: "transparent",
    [WIDE]: { gridTemplateColumns: "auto minmax(0, 1fr) auto auto", columnGap: "14px", padding: "10px 20px" },
  },
  seal: {
    display: "grid",
    placeItems: "center",
    width: "38px",
    height: "38px",
    borderRadius: "5px",
    backgroundColor: inks.seal,
    boxShadow: `inset 0 0 0 2px ${inks.seal}, inset 0 0 0 3px ${inks.onLacquer}`,
    color: inks.onLacquer,
    font: `700 19px/1 ${inks.serif}`,
    transform: "rotate(-3deg)",
  },
  title: {
    margin: 0,
    color: inks.onLacquer,
    font: `600 17px/21px ${inks.serif}`,
    overflow: "hidden",
    textOverflow: "ellipsis",
    whiteSpace: "nowrap",
  },
  subtitle: { margin: 0, color: inks.onLacquerQuiet, fontSize: "12px", lineHeight: "15px" },
  preferences: { display: "flex", alignItems: "center", [WIDE]: { order: 1 } },
});

interface Heading {
  readonly turn?: number;
  readonly title: string;
  readonly subtitle: string;
}

function describe(opened: Opened | undefined, { pane, months, companions }: FirstTexts): Heading {
  if (opened?.kind === "companion") return companions.games[opened.game];
  if (opened?.kind !== "player" && opened?.kind !== "master") {
    return { title: "Conquista Rokugan", subtitle: pane.motto };
  }
  const { name, turn } = opened.kind === "player" ? opened.view : opened.campaign;
  const date = pane.date(turn, months[monthOf(turn)], yearOf(turn));
  const title = opened.kind === "player" ? pane.family(opened.view.player.family) : pane.master(name);
  return { turn, title, subtitle: date };
}

/** A lacquered band, dark in either theme, with the turn stamped on it. */
export function Header({ children }: { children: ReactNode }) {
  const styles = useStyles();
  const texts = useTexts();
  const language = usePane((pane) => pane.language);
  const dark = usePane((pane) => pane.dark);
  const { turn, title, subtitle } = describe(
    usePane((pane) => pane.opened),
    texts,
  );
  return (
    <header className={styles.header}>
      <FluentProvider theme={DARK} className={styles.band}>
        <div className={styles.seal} aria-hidden>
          {turn ?? <Icon name="fan" size={24} />}
        </div>
        <div>
          <h1 className={styles.title} title={title}>
            {title}
          </h1>
          <p className={styles.subtitle}>{subtitle}</p>
        </div>
        <div className={styles.preferences}>
          <Select
            size="small"
            appearance="filled-lighter"
            aria-label={texts.pane.language}
            value={language}
            onChange={(_, { value }) => attemptQuietly(() => chooseLanguage(value as Language))}
          >
            {LANGUAGES.map((code) => (
              <option key={code} value={code}>
                {code.toUpperCase()}
              </option>
            ))}
          </Select>
          <Button
            appearance="transparent"
            icon={<Icon name={dark ? "sun" : "moon"} />}
            aria-label={dark ? texts.pane.lightTheme : texts.pane.darkTheme}
            title={dark ? texts.pane.lightTheme : texts.pane.darkTheme}
            onClick={() => chooseDark(!dark)}
          />
        </div>
        {children}
      </FluentProvider>
    </header>
  );
}
