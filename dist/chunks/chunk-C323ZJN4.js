import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/language/variables.ts
var VARIABLE = /\$(\$?)\{([^{}\s]+)\}/g;
var unfilled = (name) => `\${${name}}`;
function variablesIn(text) {
  return [...text.matchAll(VARIABLE)].filter(([, escaped]) => !escaped).map(([, , name]) => name);
}
function fillIn(text, lookup) {
  return text.replace(VARIABLE, (whole, escaped, name) => escaped ? whole.slice(1) : lookup(name));
}
function literal(text) {
  return text.replace(/\$\{[^{}\s]+\}/g, (variable) => `$${variable}`);
}

export {
  unfilled,
  variablesIn,
  fillIn,
  literal
};
