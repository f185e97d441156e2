export type Lookup = (name: string) => string;

/** `${name}`; `$${name}` stands for that text itself. */
const VARIABLE = /\$(\$?)\{([^{}\s]+)\}/g;

/** Leaves each variable as it is written, for reading a sentence before the values are known. */
export const unfilled: Lookup = (name) => `\${${name}}`;

export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].filter(([, escaped]) => !escaped).map(([, , name]) => name as string);
}

export function fillIn(text: string, lookup: Lookup): string {
  return text.replace(VARIABLE, (whole, escaped: string, name: string) => (escaped ? whole.slice(1) : lookup(name)));
}

/** The text, written so that nothing in it is a variable. */
export function literal(text: string): string {
  return text.replace(/\$\{[^{}\s]+\}/g, (variable) => `$${variable}`);
}
