// A generated test gets only the helpers that it uses. Each is one declaration, set apart by blank lines.
import { ACTING } from './acting.ts';
import { CHECKING } from './checking.ts';
import { FINDING } from './finding.ts';
import { SESSION } from './session.ts';
import { VALUES } from './values.ts';

const LIBRARY = [SESSION, FINDING, ACTING, CHECKING, VALUES].flatMap((text) => text.trim().split('\n\n'));
const TYPES = ['BrowserContext', 'Download', 'Frame', 'Locator', 'Page', 'Request'];
const NODE_IMPORTS = {
  randomBytes: "import { randomBytes } from 'node:crypto';",
  randomUUID: "import { randomUUID } from 'node:crypto';",
  readFile: "import { readFile } from 'node:fs/promises';",
  path: "import * as path from 'node:path';",
  unescapeUrl: "import { unescape as unescapeUrl } from 'node:querystring';",
  sleep: "import { setTimeout as sleep } from 'node:timers/promises';",
};
const TEXT_OR_COMMENT = /\/\*\*.*|(?<=^|\s)\/\/ .*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/gm;

/** The names that the code refers to, without the words in its texts and comments. */
export function namesIn(code: string): Set<string> {
  const bare = code.replace(TEXT_OR_COMMENT, (text) =>
    text.startsWith('`') ? ` ${text.match(/(?<=(?<!\\)(?:\\\\)*\$\{)[^}'[]+/g)?.join(' ') ?? ''} ` : ' ',
  );
  return new Set(bare.match(/(?<![\w$]|[^.]\.)[A-Za-z]\w*/g));
}

/** What the code needs of the library and of the suite's own declarations, and the imports for all of it. */
export function support(code: string, own: string[]): { imports: string[]; own: string[]; helpers: string[] } {
  const used = namesIn(code);
  const declarations = new Map(
    [...own, ...LIBRARY].map((text) => [/^(?:async function|function|const|let|type) (\w+)/m.exec(text)?.[1], text]),
  );
  // A set's iterator also visits what is added on the way.
  for (const name of used) for (const inner of namesIn(declarations.get(name) ?? '')) used.add(inner);
  const needed = [...declarations].flatMap(([name = '', text]) => (used.has(name) ? [text] : []));
  const types = TYPES.filter((name) => used.has(name));
  return {
    imports: [
      ...Object.entries(NODE_IMPORTS).flatMap(([name, line]) => (used.has(name) ? [line] : [])),
      `import type { ${types.join(', ')} } from '@playwright/test';`,
      "import { expect as baseExpect, test } from '@playwright/test';",
    ],
    own: needed.filter((text) => own.includes(text)),
    helpers: needed.filter((text) => !own.includes(text)),
  };
}
