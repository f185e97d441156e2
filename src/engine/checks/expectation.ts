import type { Check } from '../../language/types.ts';
import { quote } from '../../shared/text.ts';

/** What a check expects, in words. */
export function expectationOf(check: Check): string {
  const both = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' and ');
  switch (check.kind) {
    case 'url':
      return both(
        check.pathIs && `the path ${check.pathIs}`,
        check.endsWith && `an address that ends with ${quote(check.endsWith)}`,
        check.contains && `an address that contains ${quote(check.contains)}`,
      );
    case 'title':
      return `a page title ${check.contains ? 'that contains ' : ''}${quote(check.contains ?? check.equals ?? '')}`;
    case 'visible_text': {
      const text = both(
        check.contains && quote(check.contains),
        check.equals !== undefined && `exactly ${quote(check.equals)}`,
      );
      return `${text} ${check.target ? `in ${check.target.phrase}` : 'on the page'}`;
    }
    case 'absent_text':
      return `no ${check.anyOf.map(quote).join(' or ')} ${check.target ? `in ${check.target.phrase}` : 'on the page'}`;
    case 'element_visible':
      return `${check.target.phrase} to be shown`;
    case 'element_absent':
      return `${check.target.phrase} not to be shown`;
    case 'field_value':
      return `${check.target.phrase} to ${check.equals ? `hold ${quote(check.equals)}` : 'be empty'}`;
    case 'count':
      return `${check.equals} of ${check.target.phrase}`;
    case 'element_state':
      return `${check.target.phrase} to be ${check.is}`;
    case 'download':
      return `a download named ${quote(check.name)}${check.contains ? ` that contains ${quote(check.contains)}` : ''}`;
    case 'no_console_errors':
      return 'no errors in the console';
    case 'no_failed_requests':
      return 'no failed requests';
  }
}
