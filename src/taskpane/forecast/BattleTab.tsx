import { useMemo, useState } from "react";
import { allUnits, pieceCalled } from "../../game/board/board";
import { openBoard } from "../../game/board/open";
import { type Piece, stationOf, unitOf } from "../../game/board/pieces";
import { fieldAfter, fieldOf, forecastBattle, otherRole, strengthOf } from "../../game/forecast/battle";
import type { Role } from "../../rules/combat";
import { readNumber } from "../../rules/numbers";
import { useAllTexts } from "../all-texts";
import { placeName } from "../map/atlas";
import { focusOn, useFocus } from "../map/focus";
import { type OpenRokugan, rokuganOf, soundMaster, usePane } from "../store";
import { Banner } from "../ui/Banner";
import { Card, Column, Note } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { dotted } from "../ui/dotted";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import { useNumbers } from "../ui/useNumbers";
import { BestArmy } from "./BestArmy";
import { Explanation, Totals } from "./Explanation";
import { OutcomeChart } from "./OutcomeChart";

export default function BattleTab() {
  const { forecast } = useAllTexts();
  const opened = usePane(rokuganOf);
  const master = usePane(soundMaster);
  if (!opened) return null;
  const isSound = opened.kind === "player" ? opened.sound : master !== undefined;
  return (
    <Column>
      {isSound ? <Forecast opened={opened} /> : <Banner tone="warning" title={forecast.unsound} />}
    </Column>
  );
}

/** An army that forms this turn has no code yet that the player could know, so its founder stands for it. */
const codeOf = (unit: Piece) => (unit.kind === "army" && unit.founder ? unit.founder : unit).code;

function Forecast({ opened }: { opened: OpenRokugan }) {
  const { forecast, mapTab } = useAllTexts();
  const numbers = useNumbers();
  const focus = useFocus();
  const { field, board, today, units } = useMemo(() => {
    const isPlayer = opened.kind === "player";
    const field = isPlayer ? fieldAfter(opened.view, opened.orders) : fieldOf(opened.campaign);
    const board = field.setOut();
    const all = allUnits(board);
    const units = ["army", "troop", "personality"].flatMap((kind) => all.filter((it) => it.kind === kind));
    return { field, board, units, today: openBoard(isPlayer ? opened.view : opened.campaign) };
  }, [opened]);
  const [role, setRole] = useState<Role>("attacker");
  const [rival, setRival] = useState("");
  const [typed, setTyped] = useState({ attack: "8", defence: "8" });

  const chosen = pieceCalled(board, focus.unit ?? "");
  const unit = units.find((it) => chosen && it === unitOf(chosen)) ?? units[0];
  if (!unit) return <Banner tone="warning" title={forecast.noUnits} />;

  const optionOf = (it: Piece) => {
    const name = codeOf(it) === it.code ? it.code : forecast.newArmy(codeOf(it));
    return [codeOf(it), dotted(name, mapTab.kinds[it.kind], placeName(board, stationOf(it)))] as const;
  };
  const rivals = opened.kind === "master" ? units.filter(({ owner }) => owner !== unit.owner) : [];
  const known = rivals.find(({ code }) => code === rival);
  const [attack = NaN, defence = NaN] = [typed.attack, typed.defence].map(readNumber);
  const foe = known ? strengthOf(field, board, known, otherRole(role)).totals : { attack, defence };
  const strength = strengthOf(field, board, unit, role);
  const battle =
    foe.attack >= 0 && foe.defence >= 0 ? forecastBattle(field, unit.code, role, foe) : undefined;
  const shown = { attack: numbers.format(foe.attack), defence: numbers.format(foe.defence) };

  function suppose(values: Partial<typeof typed>) {
    setTyped({ ...(known ? shown : typed), ...values });
    setRival("");
  }

  return (
    <>
      <Card title={forecast.battle}>
        <Picker
          label={forecast.unit}
          value={codeOf(unit)}
          options={units.map(optionOf)}
          onChange={(code) => focusOn({ unit: code })}
        />
        <Choice labels={forecast.roles} chosen={role} onChoose={(one) => setRole(one ?? role)} />
        <Totals strength={strength} />
        {opened.kind === "player" && <Note>{forecast.afterOrders}</Note>}
      </Card>
      <Card title={forecast.against}>
        <OutcomeChart
          own={strength.totals}
          role={role}
          rule={board.settings.losses}
          foe={foe}
          onPoint={(point) => suppose({ attack: String(point.attack), defence: String(point.defence) })}
        />
        {rivals.length > 0 && (
          <Picker
            label={forecast.rival}
            value={known?.code ?? ""}
            options={[["", forecast.supposed], ...rivals.map(optionOf)]}
            onChange={setRival}
          />
        )}
        <Fields>
          {(["attack", "defence"] as const).map((stat) => (
            <TextField
              key={stat}
              inputMode="decimal"
              label={forecast.foe[stat]}
              value={(known ? shown : typed)[stat]}
              fault={foe[stat] >= 0 ? undefined : forecast.notANumber}
              onChange={(value) => suppose({ [stat]: value })}
            />
          ))}
        </Fields>
        <div aria-live="polite">{battle && <Explanation battle={battle} role={role} />}</div>
      </Card>
      <BestArmy board={today} code={codeOf(unit)} sheet={opened.kind === "player" ? opened : undefined} />
    </>
  );
}
