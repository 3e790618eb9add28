import { type Game, GAMES, type Tongue, TONGUES } from "../../companions/words";
import { attempt } from "../attempt";
import { secretSeed } from "../secret-seed";
import { useTexts } from "../store";
import { Action } from "../ui/Action";
import { Card, Note, Row } from "../ui/Card";
import { startWorkbook } from "../workbook/opening";
import { inWorker } from "../worker/client";

/** Offers a new workbook for each companion game. */
export default function OtherGames() {
  const { companions } = useTexts();
  const create = (game: Game, tongue: Tongue) =>
    attempt(companions.creating, async () => {
      const { name, drawing } = await inWorker((jobs) => jobs.newCompanion(game, tongue, secretSeed()));
      return startWorkbook(name, drawing);
    });

  return (
    <>
      <Note>{companions.othersAre}</Note>
      {GAMES.map((game) => (
        <Card key={game} title={companions.games[game].title}>
          <Note>{companions.games[game].subtitle}.</Note>
          <Row>
            {TONGUES.map((tongue) => (
              <Action key={tongue} icon="plus" onClick={() => create(game, tongue)}>
                {companions.tongues[tongue]}
              </Action>
            ))}
          </Row>
        </Card>
      ))}
    </>
  );
}
