// Every kind of check. A kind that is missing here is a compile error.

import type { SingleCheck } from '../../language/types.ts';
import { absentTextCheck } from './absent-text.ts';
import { accessibleCheck } from './accessible.ts';
import { clipboardCheck } from './clipboard.ts';
import { countCheck } from './count.ts';
import { downloadCheck } from './download.ts';
import { elementAbsentCheck } from './element-absent.ts';
import { elementStateCheck } from './element-state.ts';
import { elementVisibleCheck } from './element-visible.ts';
import { everyValueCheck } from './every-value.ts';
import { fieldValueCheck } from './field-value.ts';
import type { CheckHandler } from './handler.ts';
import { linkAddressCheck } from './link-address.ts';
import { messageCheck } from './message.ts';
import { noConsoleErrorsCheck } from './no-console-errors.ts';
import { noFailedRequestsCheck } from './no-failed-requests.ts';
import { numberCheck } from './number.ts';
import { optionCheck } from './option.ts';
import { pageCheck } from './page.ts';
import { placeholderCheck } from './placeholder.ts';
import { requestSentCheck } from './request-sent.ts';
import { screenshotCheck } from './screenshot.ts';
import { sortedCheck } from './sorted.ts';
import { textCountCheck } from './text-count.ts';
import { textOrderCheck } from './text-order.ts';
import { textsTogetherCheck } from './texts-together.ts';
import { titleCheck } from './title.ts';
import { urlCheck } from './url.ts';
import { visibleTextCheck } from './visible-text.ts';

const CHECKS: { [Kind in SingleCheck['kind']]: CheckHandler<Kind> } = {
  absent_text: absentTextCheck,
  accessible: accessibleCheck,
  clipboard: clipboardCheck,
  count: countCheck,
  download: downloadCheck,
  element_absent: elementAbsentCheck,
  element_state: elementStateCheck,
  element_visible: elementVisibleCheck,
  every_value: everyValueCheck,
  field_value: fieldValueCheck,
  link_address: linkAddressCheck,
  message: messageCheck,
  no_console_errors: noConsoleErrorsCheck,
  no_failed_requests: noFailedRequestsCheck,
  number: numberCheck,
  option: optionCheck,
  page: pageCheck,
  placeholder: placeholderCheck,
  request_sent: requestSentCheck,
  screenshot: screenshotCheck,
  sorted: sortedCheck,
  text_count: textCountCheck,
  texts_together: textsTogetherCheck,
  text_order: textOrderCheck,
  title: titleCheck,
  url: urlCheck,
  visible_text: visibleTextCheck,
};

export function checkHandler<Kind extends SingleCheck['kind']>(kind: Kind): CheckHandler<Kind> {
  return CHECKS[kind];
}
