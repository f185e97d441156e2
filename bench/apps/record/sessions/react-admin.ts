import type { Session } from '../session.ts';

export default [
  {
    title: 'A post is created',
    async act(person, page) {
      const option = (name: string) => page.getByRole('option', { name });
      await person.click(page.getByRole('link', { name: 'Create' }));
      await person.type(page.locator('input[name=title]'), 'Night buses');
      await person.pickSuggestion(page.locator('input[name=author_id]'), 'Cle', option('Cleo Laine'));
      await person.choose(page.locator('.ra-input-status [role=combobox]'), option('Draft'));
      await person.setDate(page.locator('input[name=due]'), '03092031');
      await person.click(page.getByRole('button', { name: 'Save' }));
      await person.check(page.getByText('Element created'));
    },
    leaves: { 'the new post': [3, 'Draft', '2031-03-09'] },
  },
  {
    title: 'A post is found and promoted',
    async act(person, page) {
      const option = (name: string) => page.getByRole('option', { name });
      const row = page.locator('tr', { hasText: 'City gardens' });
      await person.type(page.getByPlaceholder('Search'), 'gardens');
      await page.getByText('Autumn soups').waitFor({ state: 'hidden' });
      await person.click(row.getByRole('link', { name: 'Edit' }));
      await person.click(page.getByRole('tab', { name: 'Promotion' }));
      await person.click(page.locator('input[name=featured]'));
      await person.choose(page.locator('.ra-input-tags [role=combobox]'), option('Food'), option('Travel'));
      await person.overwrite(page.locator('input[name=views]'), '500');
      await person.click(page.getByRole('button', { name: 'Save' }));
      await person.check(row.getByText('500'));
    },
    leaves: { 'the promoted post': [true, ['Food', 'Travel'], 500] },
  },
  {
    title: 'One author is changed and another deleted',
    async act(person, page) {
      await person.click(page.getByRole('menuitem', { name: 'Authors' }));
      await page.getByRole('columnheader', { name: 'Contract' }).waitFor();
      await person.click(page.getByRole('cell', { name: 'Ben Okri' }));
      await person.click(page.locator('label', { hasText: 'Freelance' }));
      await person.click(page.locator('.button-add-phones'));
      await person.type(page.locator('input[name="phones.0.number"]'), '555-0142');
      await person.click(page.getByRole('button', { name: 'Save' }));
      await person.click(page.getByRole('cell', { name: 'Dag Solstad' }));
      await person.click(page.getByRole('button', { name: 'Delete' }));
      await person.click(page.getByRole('dialog').getByRole('button', { name: 'Confirm' }));
      await person.check(page.getByText('1-3 of 3'));
    },
    leaves: {
      'the changed author': { id: 2, name: 'Ben Okri', contract: 'Freelance', phones: [{ number: '555-0142' }] },
      'the deleted author': undefined,
    },
  },
] satisfies Session[];
