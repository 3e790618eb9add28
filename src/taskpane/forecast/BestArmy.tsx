import { Button } from "@fluentui/react-components";
import { type Board, pieceCalled } from "../../game/board/board";
import { stationOf } from "../../game/board/pieces";
import { bestArmies } from "../../game/forecast/best-army";
import { musterOffer } from "../../game/muster-offers";
import type { Code } from "../../game/state/units";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { placeName } from "../map/atlas";
import { amend } from "../orders/amend";
import { Card, Note } from "../ui/Card";
import { Table } from "../ui/Table";

export function BestArmy({ board, code, sheet }: { board: Board; code: Code; sheet?: OpenPlayer }) {
  const { forecast } = useAllTexts();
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
              {sheet && <FormButton sheet={sheet} troops={musters[aim].troops} />}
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

function FormButton({ sheet: { view, orders }, troops }: { sheet: OpenPlayer; troops: readonly Code[] }) {
  const { forecast } = useAllTexts();
  const amendments = musterOffer(view, orders, troops);
  if (!amendments) return null;
  const isFormed = amendments.length === 0;
  return (
    <Button size="small" disabledFocusable={isFormed} onClick={() => amendments.forEach(amend)}>
      {isFormed ? forecast.formed : forecast.form}
    </Button>
  );
}
