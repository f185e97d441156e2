import fs from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

const read = (file) => fs.readFileSync(file, 'utf8');

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** As GitHub makes them: a repeated heading gets -1, -2 and so on. */
function anchorsOf(page) {
  const textOf = (token) => token.tokens?.map(textOf).join('') ?? token.text;
  const names = tokensOf(page, 'heading').map((heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats > 0 ? `${name}-${repeats}` : name;
  });
}

function resolves(page, link) {
  const [file, anchor] = link.split('#').map(decodeURIComponent);
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  const links = globSync(['README.md', 'CONTRIBUTING.md', 'docs/**/*.md'])
    .flatMap((page) => tokensOf(page, 'link', 'image').map(({ href }) => ({ page, href })))
    .filter(({ href }) => !URL.canParse(href));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, href }) => !resolves(page, href))).toEqual([]);
});

test('every message that the troubleshooting page quotes is in the source', () => {
  const sources = globSync('src/**/*.ts').map((file) => read(file).replace(/^\s*(\/\/|\/?\*).*$/gm, ''));
  const messages = tokensOf('docs/troubleshooting.md', 'heading')
    .filter(({ depth }) => depth === 3)
    .map(({ tokens }) => tokens[0].text);
  const isInSource = (message) => sources.some((source) => message.split('…').every((part) => source.includes(part)));
  expect(messages.length).toBeGreaterThan(0);
  expect(messages.filter((message) => !isInSource(message))).toEqual([]);
});
