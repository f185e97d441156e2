// Splits the modules in src/features/export/helpers/ into their top-level declarations, as text, so that an exported
// test can be given just those that it uses. This happens at build time, which keeps the parser out of dist/.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import type { HelperDeclaration, HelperImport, HelperSource } from '../src/features/export/helper-source.ts';

export function readHelpers(folder: string): HelperSource {
  const files = fs.readdirSync(folder).sort();
  const modules = files.map((file) => readModule(path.join(folder, file)));
  const allImports = modules.flatMap((module) => module.imports);
  const fromEngine = allImports
    .filter(({ from }) => from.startsWith('../'))
    .flatMap(({ name, from }) => withDependencies(name, path.join(folder, from)));
  const declarations = distinct([
    ...fromEngine.filter((one) => 'code' in one),
    ...modules.flatMap((module) => module.declarations),
  ]);
  const imports = distinct(
    [...allImports, ...fromEngine.filter((one) => 'from' in one)].filter(({ from }) => !from.startsWith('.')),
  );
  const names = [...imports, ...declarations].map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw new Error(`${twice} has two meanings in ${folder}, whose files an exported test joins into one`);
  return { imports, declarations };
}

/** A helper may use pure code of the engine, which is copied too. What a declaration uses comes before it. */
function withDependencies(name: string, file: string, seen = new Set<string>()): (HelperDeclaration | HelperImport)[] {
  if (seen.has(`${file} ${name}`)) return [];
  seen.add(`${file} ${name}`);
  const { imports, declarations } = readModule(file);
  const imported = imports.find((one) => one.name === name);
  const from = imported?.from;
  if (imported && from?.startsWith('node:')) return [imported];
  if (from?.startsWith('.')) return withDependencies(name, path.join(file, '..', from), seen);
  const declaration = declarations.find((one) => one.name === name);
  if (!declaration) throw new Error(`${name} of ${file} cannot be copied into an exported test`);
  return [...declaration.uses.flatMap((used) => withDependencies(used, file, seen)), declaration];
}

function readModule(file: string): HelperSource {
  const source = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  const textOf = ({ start, end }: t.Node | t.Comment): string => source.slice(start ?? 0, end ?? 0);
  const { body } = parse(source, { sourceType: 'module', plugins: ['typescript'] }).program;
  const imports = body
    .filter((statement) => t.isImportDeclaration(statement))
    .flatMap(({ specifiers, source: { value: from }, importKind }) =>
      specifiers.map(
        (specifier): HelperImport => ({
          name: specifier.local.name,
          from,
          specifier: (importKind === 'type' ? 'type ' : '') + textOf(specifier),
        }),
      ),
    );
  const declared = body.flatMap((statement) => {
    const node = (t.isExportNamedDeclaration(statement) && statement.declaration) || statement;
    const comment = statement.leadingComments?.findLast(({ value }) => value.startsWith('*'));
    return namesDeclaredBy(node).map((name) => ({ name, node, comment }));
  });
  const topLevel = new Set([...imports, ...declared].map(({ name }) => name));
  const declarations = declared
    .filter(({ node }) => !('declare' in node && node.declare))
    .map(
      ({ name, node, comment }): HelperDeclaration => ({
        name,
        file: path.basename(file),
        uses: [...namesUsedBy(node)].filter((used) => used !== name && topLevel.has(used)),
        code: (comment ? `${textOf(comment)}\n` : '') + textOf(node),
      }),
    );
  return { imports, declarations };
}

function namesDeclaredBy(node: t.Node): string[] {
  if (t.isVariableDeclaration(node)) return Object.keys(t.getBindingIdentifiers(node));
  return 'id' in node && t.isIdentifier(node.id) ? [node.id.name] : [];
}

function namesUsedBy(declaration: t.Node): Set<string> {
  const names = new Set<string>();
  t.traverse(declaration, (node, ancestors) => {
    const [parent, grandparent] = [ancestors.at(-1)?.node, ancestors.at(-2)?.node];
    if (!t.isIdentifier(node) || !parent) return;
    // Babel does not count the `x` of `x = 1` or `[x] = list` as a reference.
    const isAssigned = t.isAssignmentExpression(parent) || t.isArrayPattern(parent);
    if (isAssigned || t.isReferenced(node, parent, grandparent)) names.add(node.name);
  });
  return names;
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
