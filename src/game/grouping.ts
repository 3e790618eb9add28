/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first of equals wins, as it does in a look-up formula. */
export const indexBy = <Key, Row>(rows: readonly Row[], key: (row: Row) => Key): Map<Key, Row> =>
  new Map(rows.toReversed().map((row) => [key(row), row]));
