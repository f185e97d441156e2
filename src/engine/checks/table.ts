// Every kind of check. A kind that is missing here is a compile error.

import type { Check } from '../../language/types.ts';
import { absentTextCheck } from './absent-text.ts';
import { countCheck } from './count.ts';
import { downloadCheck } from './download.ts';
import { elementAbsentCheck } from './element-absent.ts';
import { elementStateCheck } from './element-state.ts';
import { elementVisibleCheck } from './element-visible.ts';
import { fieldValueCheck } from './field-value.ts';
import type { CheckHandler } from './handler.ts';
import { messageCheck } from './message.ts';
import { noConsoleErrorsCheck } from './no-console-errors.ts';
import { noFailedRequestsCheck } from './no-failed-requests.ts';
import { pageCheck } from './page.ts';
import { titleCheck } from './title.ts';
import { urlCheck } from './url.ts';
import { visibleTextCheck } from './visible-text.ts';

const CHECKS: { [Kind in Check['kind']]: CheckHandler<Kind> } = {
  absent_text: absentTextCheck,
  count: countCheck,
  download: downloadCheck,
  element_absent: elementAbsentCheck,
  element_state: elementStateCheck,
  element_visible: elementVisibleCheck,
  field_value: fieldValueCheck,
  message: messageCheck,
  no_console_errors: noConsoleErrorsCheck,
  no_failed_requests: noFailedRequestsCheck,
  page: pageCheck,
  title: titleCheck,
  url: urlCheck,
  visible_text: visibleTextCheck,
};

export function checkHandler<Kind extends Check['kind']>(kind: Kind): CheckHandler<Kind> {
  return CHECKS[kind];
}
