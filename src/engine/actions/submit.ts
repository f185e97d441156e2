import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect, hasSentRequest } from './read-back.ts';
export const submitAction: ElementHandler<'submit'> = {
  purpose: () => 'submit',
  perform: async (driver, element) => {
    const refusal = await element.handle.evaluate(refusalOf);
    await clickOn(driver, element);
    if (!refusal) return;
    const miss = { expected: 'the form to be submitted', observed: `the browser refuses it: ${refusal}` };
    // The button's own script may send the form all the same.
    await awaitEffect(driver, async () => (hasSentRequest(driver) ? undefined : miss));
  },
};

function refusalOf({ form, formNoValidate }: HTMLButtonElement): string | undefined {
  return form?.noValidate || formNoValidate
    ? undefined
    : form?.querySelector<HTMLInputElement>(':invalid:not(fieldset)')?.validationMessage;
}
