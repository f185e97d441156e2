import { squash } from '../../matching/match.ts';
import { shownText } from './text.ts';

export const ICON_FONTS = '[class*=material-icons], [class*=material-symbols], mat-icon';

/** It shows a picture or a sign, and no word. */
export function isIcon(element: Element): boolean {
  return (
    squash(shownText(element, (inner) => inner.matches(`${ICON_FONTS}, [class*=badge i], [class*=count i]`))).length <=
      1 || element.matches(ICON_FONTS)
  );
}
