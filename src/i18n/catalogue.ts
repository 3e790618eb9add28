/** What is wrong, and how to mend it. */
export type Advice = readonly [what: string, mend: string];

/** One wording for each code of a union, given that code's facts. */
export type Catalogue<Union extends { code: string }, Wording> = {
  readonly [Code in Union["code"]]: (facts: Extract<Union, { code: Code }>) => Wording;
};

export function say<Union extends { code: string }, Wording>(
  catalogue: Catalogue<Union, Wording>,
  item: NoInfer<Union>,
): Wording {
  const word = catalogue[item.code as Union["code"]] as (facts: Union) => Wording;
  return word(item);
}
