import { ProgressBar } from "@fluentui/react-components";
import { useMemo } from "react";
import { OBJECTIVES } from "../../game/court/objectives";
import { objectivesOpenTo } from "../../game/court/outlook";
import type { Mission } from "../../game/state/court";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { Banner } from "../ui/Banner";
import { Card, Note } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Picker } from "../ui/Picker";
import { MISSION_VERBS, missionAnswerIn, setDecree, verbOf } from "./court-sheet";
import type { CourtProps } from "./CourtTab";
import { objectiveName } from "./names";

export function Objective({ view, sheet }: CourtProps) {
  const { courtTab } = useAllTexts();
  const { objective, objectiveMet, points } = view.player;
  return (
    <Card title={courtTab.objective}>
      <strong>{courtTab.points(points)}</strong>
      {objective !== null && <Terms objective={objective} />}
      {objectiveMet !== null && <Banner tone="check" title={courtTab.met(objectiveMet)} />}
      {objective === null &&
        (sheet ? <ObjectivePicker sheet={sheet} /> : <Note>{courtTab.noObjective}</Note>)}
    </Card>
  );
}

function Terms({ objective }: { objective: number }) {
  const { courtTab } = useAllTexts();
  const name = objectiveName(courtTab, objective);
  if (!name) return null;
  return (
    <Entry title={name} aside={courtTab.worth(OBJECTIVES[objective]?.points)}>
      <Note>{courtTab.objectives[objective - 1]?.[1]}</Note>
    </Entry>
  );
}

function ObjectivePicker({ sheet }: { sheet: OpenPlayer }) {
  const { courtTab } = useAllTexts();
  const { view, orders } = sheet;
  const open = useMemo(() => objectivesOpenTo(view), [view]);
  const index = orders.court.findIndex((row) => verbOf(row) === "objective");
  const chosen = open.find((objective) => objective === Number(orders.court[index]?.target));
  return (
    <>
      <Picker
        label={courtTab.chooseObjective}
        value={String(chosen ?? "")}
        options={[
          ["", courtTab.notYet],
          ...open.map((number) => [String(number), objectiveName(courtTab, number) ?? ""] as const),
        ]}
        onChange={(target) => setDecree(index, target ? { verb: "objective", target } : undefined)}
      />
      {chosen && <Terms objective={chosen} />}
      <Note>{courtTab.objectiveIs}</Note>
    </>
  );
}

export function Missions({ view, sheet }: CourtProps) {
  const { courtTab } = useAllTexts();
  return (
    <Fold title={courtTab.missions} count={view.missions.length} open>
      {view.missions.map((mission, at) => {
        const { name, state, until, progress } = mission;
        const design = view.missionList.find((other) => other.name === name);
        const counted = design && state === "accepted" && design.goal !== "judged" && design.amount > 0;
        return (
          <Entry key={at} title={name} aside={courtTab.missionStates[state]}>
            {design?.text}
            {design && <Note>{courtTab.missionTerms(design, until)}</Note>}
            {counted && (
              <>
                <ProgressBar
                  role="meter"
                  aria-label={name}
                  value={Math.min(progress, design.amount)}
                  max={design.amount}
                  thickness="large"
                />
                <Note>{courtTab.progress(progress, design.amount)}</Note>
              </>
            )}
            {sheet && state === "offered" && <MissionAnswer sheet={sheet} mission={mission} />}
          </Entry>
        );
      })}
    </Fold>
  );
}

function MissionAnswer({ sheet, mission: { name } }: { sheet: OpenPlayer; mission: Mission }) {
  const { courtTab } = useAllTexts();
  const { index, answer: chosen } = missionAnswerIn(sheet.orders.court, name);
  return (
    <Choice
      labels={courtTab.answers}
      chosen={chosen}
      onChoose={(answer) => setDecree(index, answer && { verb: MISSION_VERBS[answer], target: name })}
    />
  );
}
