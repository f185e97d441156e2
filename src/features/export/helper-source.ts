// Picks the helpers that an exported test uses, so that its file needs nothing but Playwright.
import { namesIn } from './code.ts';

/** The modules in helpers/, as scripts/export-helpers.ts reads them. */
export interface HelperSource {
  imports: HelperImport[];
  declarations: HelperDeclaration[];
}

export interface HelperImport {
  name: string;
  from: string;
  /** What stands between the braces, such as `setTimeout as sleep`. */
  specifier: string;
}

export interface HelperDeclaration {
  name: string;
  file: string;
  /** The top-level names that it refers to. */
  uses: string[];
  /** Its source, with its comment and without `export`. */
  code: string;
}

/** `tests` with the imports and declarations that it needs. `settings` has code for what settings.ts only declares. */
export function withHelpers(tests: string, settings: Record<string, string>, source: HelperSource): string {
  const generated = Object.entries(settings).map(([name, code]) => ({ name, code, uses: [...namesIn(code)] }));
  const usesOf = new Map([...source.declarations, ...generated].map(({ name, uses }) => [name, uses]));
  const used = namesIn(tests);
  // A set's iterator also visits what is added during the loop.
  for (const name of used) for (const inner of usesOf.get(name) ?? []) used.add(inner);
  const isUsed = ({ name }: { name: string }): boolean => used.has(name);
  const helpers = source.declarations.filter(isUsed);
  // test.describe() reads the settings while the file loads, so they must come before it.
  const above = helpers.filter(({ file }) => file === 'settings.ts');
  const below = helpers.filter((helper) => !above.includes(helper));
  // One statement may declare several names.
  const codeOf = (declarations: { code: string }[]): string[] => [...new Set(declarations.map(({ code }) => code))];
  return [
    importLines(source.imports.filter(isUsed)).join('\n'),
    ...codeOf(above),
    codeOf(generated.filter(isUsed)).join('\n'),
    tests,
    ...codeOf(below),
  ].join('\n\n');
}

function importLines(imports: HelperImport[]): string[] {
  const modules = [...new Set(imports.map(({ from }) => from))].sort();
  return modules.map((module) => {
    const specifiers = imports.filter(({ from }) => from === module).map(({ specifier }) => specifier);
    return `import { ${specifiers.sort().join(', ')} } from '${module}';`;
  });
}
