import { Input } from "@fluentui/react-components";
import { useAllTexts } from "../all-texts";
import { Note } from "../ui/Card";
import { Paged } from "../ui/Paged";
import { Link } from "./Page";
import type { Found } from "./search-atlas";

interface Props {
  readonly found: readonly Found[];
  readonly onFind: (found: Found) => void;
}

/** Enter takes the first thing found. */
export function SearchBox({
  typed,
  onType,
  found: [first],
  onFind,
}: Props & { typed: string; onType: (typed: string) => void }) {
  const { mapTab } = useAllTexts();
  return (
    <Input
      type="search"
      style={{ flex: 1, minWidth: 0 }}
      aria-label={mapTab.search}
      placeholder={mapTab.search}
      autoComplete="off"
      value={typed}
      onChange={(_, { value }) => onType(value)}
      onKeyDown={({ key }) => key === "Enter" && first && onFind(first)}
    />
  );
}

export function SearchResults({ found, onFind }: Props) {
  const { mapTab } = useAllTexts();
  return (
    <>
      <Paged items={found} label={mapTab.found} by={12}>
        {(one) => <Link title={one.title} under={one.under} onClick={() => onFind(one)} />}
      </Paged>
      <div role="status">{found.length === 0 && <Note>{mapTab.nothingFound}</Note>}</div>
    </>
  );
}
