import type { PageSigns } from '../../matching/page-name.ts';
import { headingLevel } from './areas.ts';
import { closest } from './dom.ts';
import { AREAS, DIALOGS } from './roles.ts';
import { Search } from './search.ts';
import { shownText } from './text.ts';
import { isVisible } from './visibility.ts';

const SITE_FRAME = `nav, aside, footer, [role=navigation], ${DIALOGS}`;

/** What the page calls itself. `name` is what a sentence calls it, to look for a link to such a page. */
export function pageSigns(name: string): PageSigns {
  const search = new Search();
  const headings = search.index
    .all('h1, h2, h3, h4, [role=heading]')
    .slice(0, 200)
    .filter((heading) => isVisible(heading) && !closest(heading, SITE_FRAME) && shownText(heading));
  // The heading in a site's header is often the site's own name.
  const inMain = headings.filter((heading) => closest(heading, AREAS.main as string));
  const inBody = headings.filter((heading) => !closest(heading, AREAS.header as string));
  const highest = (all: Element[]): Element | undefined =>
    all.toSorted((a, b) => (headingLevel(a) ?? 9) - (headingLevel(b) ?? 9))[0];
  const main = new Set([highest(inMain.length > 0 ? inMain : inBody), highest(headings)]);
  return {
    title: document.title,
    headings: [...main].flatMap((heading) => (heading ? shownText(heading).replaceAll('\n', ' | ') : [])),
    address: location.href,
    links: search
      .controlsNear(name, 'a[href]')
      .slice(0, 20)
      .filter(isVisible)
      .map((link) => ({ text: shownText(link), address: (link as HTMLAnchorElement).href })),
    asksForPassword: search.index.all('input[type=password]').some(isVisible),
  };
}
