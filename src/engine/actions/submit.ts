import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { quote } from '../../shared/text.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect, hasSentRequest } from './read-back.ts';
export const submitAction: ElementHandler<'submit'> = {
  purpose: () => 'submit',
  perform: async (driver, element) => {
    const refusal = await element.handle.evaluate(refusalOf);
    await clickOn(driver, element);
    await settle(driver, 'presence', true);
    await awaitEffect(driver, async () => {
      // The button's own script may send a form that the browser would refuse.
      if (hasSentRequest(driver)) return undefined;
      const { frame, handle } = element;
      const error = refusal || (await unlessGone(frame.page(), ask(frame, 'formError', handle)));
      const observed = refusal ? `the browser refuses it: ${refusal}` : `it shows ${quote(error ?? '')}`;
      return error ? { expected: 'the form to be submitted', observed } : undefined;
    });
  },
};

function refusalOf({ form, formNoValidate }: HTMLButtonElement): string | undefined {
  return form?.noValidate || formNoValidate
    ? undefined
    : form?.querySelector<HTMLInputElement>(':invalid:not(fieldset)')?.validationMessage;
}
