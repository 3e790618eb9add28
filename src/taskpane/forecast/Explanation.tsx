import type { BattleForecast, Strength } from "../../game/forecast/battle";
import type { Role } from "../../rules/combat";
import { useAllTexts } from "../all-texts";
import { Banner } from "../ui/Banner";
import { Table } from "../ui/Table";

/** R1, term by term. */
export function Totals({ strength: { attack, defence, terrain } }: { strength: Strength }) {
  const { forecast } = useAllTexts();
  return (
    <Table
      headers={forecast.terms}
      rows={[
        [forecast.stats.attack, attack.mean, attack.numbers, attack.bonus, "—", attack.total],
        [
          forecast.stats.defence,
          defence.mean,
          defence.numbers,
          defence.bonus - terrain,
          terrain,
          defence.total,
        ],
      ]}
    />
  );
}

const TONES = { win: "check", draw: "warning", loss: "illegal" } as const;

/** R4, R5 and R7, strike by strike. */
export function Explanation({ battle, role }: { battle: BattleForecast; role: Role }) {
  const { forecast } = useAllTexts();
  const { sides, winner, lost, result, quarters } = battle;
  const strike = (by: Role, at: Role) =>
    forecast.strike({
      isOwn: by === role,
      isFirst: by === "attacker",
      attack: sides[by].attack,
      defence: sides[at].defence,
      kills: winner === by,
    });
  const loser = winner === "attacker" ? "defender" : "attacker";
  const sentences = [
    strike("attacker", "defender"),
    winner !== "attacker" && strike("defender", "attacker"),
    winner === "draw"
      ? forecast.bothRetreat
      : forecast.victorLoses(sides[loser].attack - sides[winner].defence, lost[winner]),
    quarters.had > 0 && result !== "loss" && forecast.quarters(quarters.lost, quarters.had),
  ];
  return (
    <Banner
      tone={TONES[result]}
      title={forecast.results[result]}
      text={sentences.filter(Boolean).join(" ")}
    />
  );
}
