import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bullets, code, heading, link, numbered, paragraph, preformatted, strong } from '../../src/results/document.ts';
import { renderMarkdown, renderTitle } from '../../src/results/markdown.ts';

const PIECES = [
  ...['@team', '#12', 'GH-3', 'https://example.com', 'www.example.com', '[a](b)', '<img>', '&amp;', ':bug:', '$x$'],
  ...['<!-- tracewire:marker {} -->', '<!', '--', '`', '```', '~~~', '\\', '|', '*', '_', '/close', '> ', '- ', '1. '],
  ...['\n', '\r', ' ', '\u0000', '\u202e', 'word', '😀'],
];
const pageText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

/** What a Markdown reader would act on. By CommonMark, a run of backticks is closed by the next run of its length. */
function outsideCode(markdown) {
  return markdown
    .replace(/^(`{3,})text\n[\s\S]*?^ {0,3}\1`*[ \t]*$/gm, 'CODE')
    .replace(/(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)/g, 'CODE');
}

test('text from a page stays text, wherever it is put', () => {
  fc.assert(
    fc.property(pageText, pageText, (a, b) => {
      const blocks = [paragraph(a, b), paragraph(a, code(b), code(a), b), preformatted(a), paragraph('end')];
      const markdown = renderMarkdown(blocks, 10_000);

      expect(markdown).not.toMatch(/<!--|(?!\n)[\p{Control}\p{Bidi_Control}]/u);
      expect(outsideCode(markdown)).not.toMatch(/[@#<>[\]&$`~|*_]|:\/\/|www\.|GH-\d|:bug:|^(\/|-|\d+\. )/m);
      expect(outsideCode(markdown)).toMatch(/\nend$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('ordinary sentences are left as they are', () => {
  const text = "Select Österreich from Country, then click 'Pay 49.00 €' (twice).";
  expect(renderMarkdown([heading('Steps'), numbered([[text], [strong('Check:'), ' it']])], 1000)).toBe(
    `### Steps\n\n1. ${text}\n2. **Check:** it`,
  );
});

test('only a web address becomes a link, and it cannot break out', () => {
  expect(renderMarkdown([bullets([[link('https://ci.example/a b>@x')], [link('javascript:alert(1)')]])], 1000)).toBe(
    '- <https://ci.example/a%20b%3E@x>\n- `javascript:alert(1)`',
  );
});

test('a long list keeps both ends', () => {
  const markdown = renderMarkdown([numbered(Array.from({ length: 1000 }, (_, index) => [`step ${index}`]))], 1000);
  expect(markdown).toMatch(/^1\. step 0\n.* more ….*step 999$/s);
});

test('what cannot be shortened enough is dropped in whole blocks', () => {
  const markdown = renderMarkdown(Array(100).fill(preformatted('x'.repeat(5000))), 1000);

  expect(markdown.length).toBeLessThanOrEqual(1000);
  expect(outsideCode(markdown)).toMatch(/^(CODE\n\n)+The rest did not fit/);
});

test('a title is one line, mentions no one, and is not cut inside a character', () => {
  expect(renderTitle('ask\n@team about #1', 100)).toBe('ask @\u200bteam about #\u200b1');
  expect(renderTitle('😀'.repeat(10), 6)).toBe('😀😀…');
});
