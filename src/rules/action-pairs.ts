/** The five kinds of movement action. Joining and leaving are one kind, and so on. */
export type MovementKind = "travel" | "grouping" | "ship" | "castle" | "resupply";

export type ActionClass =
  | { readonly group: "movement"; readonly kind: MovementKind }
  | { readonly group: "attack" }
  | { readonly group: "special"; readonly kind: string };

/** R19 */
export function isLegalPair(a: ActionClass, b: ActionClass): boolean {
  if (a.group === "attack") return b.group === "movement";
  if (b.group === "attack") return a.group === "movement";
  return a.group !== b.group || a.kind !== b.kind;
}
