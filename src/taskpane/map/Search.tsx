import { Combobox, Option } from "@fluentui/react-components";
import { useState } from "react";
import { useTexts } from "../store";
import type { Atlas } from "./atlas";
import type { Focus } from "./focus";
import { search } from "./search-atlas";

const MOST_FOUND = 12;

export function Search({ atlas, onFind }: { atlas: Atlas; onFind: (focus: Focus) => void }) {
  const { mapTab } = useTexts();
  const [typed, setTyped] = useState("");
  // Left to itself the list opens at a key, and neither pasting nor a phone's keyboard sends one.
  const [open, setOpen] = useState(false);
  const found = search(atlas, typed).slice(0, MOST_FOUND);
  return (
    <Combobox
      style={{ flex: 1, minWidth: 0 }}
      input={{ style: { minWidth: 0 } }}
      aria-label={mapTab.search}
      placeholder={mapTab.search}
      expandIcon={null}
      value={typed}
      selectedOptions={[]}
      open={open}
      onOpenChange={(_, state) => setOpen(state.open)}
      onChange={({ target }) => {
        setTyped(target.value);
        setOpen(true);
      }}
      onOptionSelect={(_, { optionValue }) => {
        const chosen = found.find(({ label }) => label === optionValue);
        if (!chosen) return;
        setTyped("");
        onFind(chosen.focus);
      }}
    >
      {found.map(({ label }) => (
        <Option key={label}>{label}</Option>
      ))}
      {found.length === 0 && <Option disabled>{typed ? mapTab.nothingFound : mapTab.searchFor}</Option>}
    </Combobox>
  );
}
