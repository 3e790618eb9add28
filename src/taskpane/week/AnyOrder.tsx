import { useState } from "react";
import { orderOverruling } from "../../game/agenda";
import { useAllTexts } from "../all-texts";
import { Picker } from "../ui/Picker";
import { Fields } from "../ui/TextField";
import { familyNames } from "./families";
import { OrderForm } from "./OrderForm";
import type { StepProps } from "./WeekTab";

/** For an order that went as written, or a unit that had none. */
export function AnyOrder({ week: { campaign }, outlook }: StepProps) {
  const { weekTab, accounts } = useAllTexts();
  const familyOf = familyNames(campaign);
  const [player, setPlayer] = useState(campaign.players[0]?.id ?? "");
  const [chosen, setChosen] = useState("");
  const [slot, setSlot] = useState<"1" | "2">("1");
  const units = [...campaign.armies, ...campaign.troops, ...campaign.personalities]
    .filter(({ owner }) => owner === player)
    .map(({ code }) => code);
  const unit = units.includes(chosen) ? chosen : units[0];
  const order = unit && orderOverruling(player, unit, slot === "1" ? 1 : 2);
  return (
    <>
      <Fields>
        <Picker
          label={accounts.family}
          value={player}
          options={campaign.players.map(({ id }) => [id, familyOf(id)])}
          onChange={setPlayer}
        />
        <Picker
          label={weekTab.unit}
          value={unit ?? ""}
          options={units.map((code) => [code, code])}
          onChange={setChosen}
        />
        <Picker
          label={weekTab.slot}
          value={slot}
          options={[
            ["1", "1"],
            ["2", "2"],
          ]}
          onChange={setSlot}
        />
      </Fields>
      {order && <OrderForm key={order.subject} order={order} orders={outlook.orders} />}
    </>
  );
}
