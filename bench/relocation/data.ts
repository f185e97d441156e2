// Reads labelled pairs of elements as the descriptions that the product would hold of them.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Description } from '../../src/matching/description.ts';

const text = z.string().optional();
const element = z.object({
  tag: z.string(),
  text,
  id: text,
  name: text,
  href: text,
  alt: text,
  class: text,
  xpath: text,
  neighborText: text,
  isButton: z.boolean().optional(),
});

function describe(source: z.infer<typeof element>): Description {
  return {
    // The data has no roles; this flag is the nearest thing to one.
    role: source.isButton ? 'button' : undefined,
    tag: source.tag,
    name: source.text,
    id: source.id,
    field: source.name,
    href: source.href,
    alt: source.alt,
    classes: source.class,
    path: source.xpath?.replace(/\[\d+\]/g, '').replace(/^\/html\/body\/?/, ''),
    near: source.neighborText,
  };
}

const description = element.transform(describe);
const indexes = z.array(z.number().int().nonnegative());
const site = z.object({
  site: z.string(),
  candidates: z.array(description),
  cases: z.array(z.object({ target: description, right: indexes, deleted: indexes })),
});
export type Site = z.infer<typeof site>;

export function readSites(file: string): Site[] {
  const parsed = z.array(site).safeParse(JSON.parse(readFileSync(file, 'utf8')));
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const sites = parsed.data.filter(({ cases }) => cases.length > 0);
  if (sites.length === 0) throw new Error('It holds no cases.');
  return sites;
}
