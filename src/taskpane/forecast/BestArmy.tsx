import { type Board, pieceCalled } from "../../game/board/board";
import { stationOf } from "../../game/board/pieces";
import { bestArmies } from "../../game/forecast/best-army";
import type { Code } from "../../game/state/units";
import { placeName } from "../map/atlas";
import { useTexts } from "../store";
import { Card, Note } from "../ui/Card";
import { Table } from "../ui/Table";

export function BestArmy({ board, code }: { board: Board; code: Code }) {
  const { forecast } = useTexts();
  const piece = pieceCalled(board, code);
  if (!piece) return null;
  const musters = bestArmies(board, piece);
  const isAllBest =
    musters &&
    [musters.attack, musters.defence].every((it) => it.troops.length === musters.all.troops.length);
  return (
    <Card title={forecast.bestArmy(placeName(board, stationOf(piece)))}>
      {musters && (
        <Table
          headers={[forecast.muster, forecast.stats.attack, forecast.stats.defence]}
          rows={(isAllBest ? (["all"] as const) : (["all", "attack", "defence"] as const)).map((aim) => [
            <>
              {forecast.musters[aim]}
              <div style={{ fontWeight: 400 }}>{musters[aim].troops.join(", ")}</div>
            </>,
            musters[aim].attack,
            musters[aim].defence,
          ])}
        />
      )}
      <Note>{!musters ? forecast.tooFew : isAllBest ? forecast.allIsBest : forecast.weakLowers}</Note>
    </Card>
  );
}
