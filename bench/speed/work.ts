// The same work, written once as sentences and once as Playwright code.
import { TEXT_FIELDS } from './site.ts';

export const ROUNDS = 6;

interface Step {
  sentence: string;
  code: string;
}

export function customer(round: number): Record<string, string> {
  const texts = TEXT_FIELDS.map((label) => [
    label,
    label === 'Email' ? `user${round}@example.com` : `Value ${round}${label.length}`,
  ]);
  return { ...Object.fromEntries(texts), Country: 'Germany', News: 'on' };
}

/** Ten steps: seven fields, a list, a checkbox and a button. */
export function formSteps(round: number): Step[] {
  const values = customer(round);
  return [
    ...TEXT_FIELDS.map((label) => ({
      sentence: `Type '${values[label]}' into ${label}`,
      code: `page.getByLabel('${label}').fill('${values[label]}')`,
    })),
    { sentence: 'Select Germany from Country', code: "page.getByLabel('Country').selectOption('Germany')" },
    { sentence: "Check 'Send news'", code: "page.getByRole('checkbox', { name: 'Send news' }).check()" },
    { sentence: "Click 'Save customer'", code: "page.getByRole('button', { name: 'Save customer' }).click()" },
  ];
}

const STEPS = Array.from({ length: ROUNDS }, (_, round) => formSteps(round)).flat();
const LAST_MESSAGE = `Saved ${customer(ROUNDS - 1).Email}`;

export function suiteFor(url: string): string {
  const steps = ['Open /', ...STEPS.map(({ sentence }) => sentence), `Expect '${LAST_MESSAGE}'`];
  return JSON.stringify({ base_url: url, cases: [{ id: 'form', steps }] });
}

export function playwrightTestFor(url: string): string {
  return `import { expect, test } from '@playwright/test';
test('form', async ({ page }) => {
  await page.goto('${url}');
${STEPS.map(({ code }) => `  await ${code};`).join('\n')}
  await expect(page.getByText('${LAST_MESSAGE}')).toBeVisible();
});
`;
}
