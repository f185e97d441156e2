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

/** The values of an own sentence's parameters, or of a row of examples. Each is a text that may hold other variables. */
export type Arguments = ReadonlyMap<string, string>;

/** An argument hides a variable of the same name, but its own text is filled in from `outer` alone. */
export function withArguments(args: Arguments | undefined, outer: Lookup): Lookup {
  return (name) => {
    const text = args?.get(name);
    return text === undefined ? outer(name) : fillIn(text, outer);
  };
}

/** The text with the arguments put in. Other variables and escapes stay, so the result can be filled in later. */
export function substitute(text: string, args: Arguments | undefined): string {
  return text.replace(VARIABLE, (whole, escaped: string, name: string) =>
    escaped ? whole : (args?.get(name) ?? whole),
  );
}
