/** A column's words, in a workbook that is made in more than one language. */
export interface Label<Field extends string = string> {
  readonly field: Field;
  readonly sheet: string;
  readonly header: string;
  readonly hint: string;
  readonly section?: string;
}

export type Labels<Field extends string> = { readonly [F in Field]: Label<F> } & {
  readonly sheet: { readonly name: string; readonly about: string };
};

export function labels<Field extends string>(
  name: string,
  about: string,
  columns: Record<Field, readonly [header: string, hint: string, section?: string]>,
): Labels<Field> {
  const entries = (Object.keys(columns) as Field[]).map((field) => {
    const [header, hint, section] = columns[field];
    return [field, { field, sheet: name, header, hint, section }];
  });
  return { ...Object.fromEntries(entries), sheet: { name, about } } as Labels<Field>;
}
