// Each page has a label, an editor with a text in it and a Save button. The state is the text that Save stored.
import type { Task } from '../task.ts';

const CODE = "function greet(name) {\n  if (name) {\n    return ['hello', name];\n  }\n}";
const LONG = Array.from({ length: 80 }, (_, line) => `total += ${line};`).join('\n');
const saved = (page: string, name: string, steps: string[], state?: string): Task => ({
  name: `${page}-${name}`,
  page,
  steps: [...steps, 'Click Save'],
  state,
});

export default [
  // "Description" holds "Rusty frame".
  saved('prose', 'replace', ["Fill Description with 'Freshly painted (red)'"], 'Freshly painted (red)'),
  saved('prose', 'lines', ['Type "First line\nSecond line" into Description'], 'First line\nSecond line'),
  saved('prose', 'append', ["Append ', new bell' to Description"], 'Rusty frame, new bell'),
  saved('prose', 'clear', ['Clear Description'], ''),
  saved('prose', 'by-hand', ['Click the Description editor', 'Press Ctrl+A', "Type 'Sold'"], 'Sold'),
  saved('prose', 'paste', ['Click Copy sample', 'Click in Description', 'Press Ctrl+A', 'Press Ctrl+V'], 'sample(1)'),
  // "Script" holds "let old = 1;", and closes brackets and indents as its library's usual set-up does.
  saved('code', 'replace', [`Fill Script with "${CODE}"`], CODE),
  saved('code', 'bracket', ["Type 'open([' into Script"], 'open(['),
  saved('code', 'long', [`Fill Script with "${LONG}"`], LONG),
  saved('code', 'append', ["Append ' // kept' to Script"], 'let old = 1; // kept'),
  saved('code', 'clear', ['Clear Script'], ''),
  saved(
    'code',
    'by-hand',
    ['Click the Script editor', 'Press Ctrl+A', "Type 'run(1)'", "Expect Script to have the value 'run(1)'"],
    'run(1)',
  ),
  saved('code', 'paste', ['Click Copy sample', 'Click in Script', 'Press Ctrl+A', 'Press Ctrl+V'], 'sample(1)'),
  saved('locked', 'refused', ["Fill Script with 'run(1)'"]),
] satisfies Task[];
