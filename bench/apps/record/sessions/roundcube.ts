import type { Page } from 'playwright-core';
import { ACCOUNT } from '../../app.ts';
import type { Person } from '../person.ts';
import { type Session, UPLOAD } from '../session.ts';

async function signIn(person: Person, page: Page): Promise<void> {
  await person.type(page.locator('#rcmloginuser'), ACCOUNT.name);
  await person.type(page.locator('#rcmloginpwd'), ACCOUNT.password);
  await person.press('Enter');
  await page.getByText('Budget for spring').waitFor();
}

export default [
  {
    title: 'A message is sent with a file',
    async act(person, page) {
      await signIn(person, page);
      await person.click(page.locator('#taskmenu a.compose'));
      const suggestion = page.locator('#rcmKSearchpane li', { hasText: 'Hana Sato' });
      await person.pickSuggestion(page.locator('#compose_to .recipient-input input'), 'Han', suggestion);
      await person.type(page.locator('#compose-subject'), 'Room booking');
      await person.click(page.locator('.editor-toolbar a.mce-i-html'));
      await person.type(page.frameLocator('#composebody_ifr').locator('body'), 'The big room is ours on Monday.');
      await person.choose(
        page.locator('#compose-priority'),
        page.locator('.select-menu').getByText('High', { exact: true }),
      );
      await person.upload(page.getByRole('button', { name: 'Attach a file' }).last());
      await page.locator('#attachment-list .attachment-size').waitFor();
      await person.click(page.locator('.formbuttons button.send'));
      await page.getByText('Budget for spring').waitFor();
      await person.click(page.locator('#mailboxlist li.sent > a'));
      await person.check(page.locator('#messagelist').getByText('Room booking'));
    },
    leaves: {
      'the sent message': [true, '2 (High)', 'The big room is ours on Monday.'],
      'the attachments': [UPLOAD.name],
    },
  },
  {
    title: 'A message is found, read and flagged',
    async act(person, page) {
      await signIn(person, page);
      await person.type(page.locator('#mailsearchform'), 'contract');
      await person.press('Enter');
      await page.getByText('Budget for spring').waitFor({ state: 'hidden' });
      await person.click(page.locator('#messagelist').getByText('Contract renewal'));
      await person.check(page.frameLocator('#messagecontframe').getByText('The contract ends in June.'));
      await person.click(page.locator('#markmessagemenulink'));
      await person.click(page.locator('#markmessage-menu a.flag'));
      await person.check(page.getByText('Message(s) marked successfully.'));
    },
    leaves: { 'the flagged messages': ['Contract renewal'] },
  },
  {
    title: 'One contact is added and another deleted',
    async act(person, page) {
      const form = page.frameLocator('#contact-frame');
      const contact = (name: string) => page.locator('#contacts-table').getByText(name);
      await signIn(person, page);
      await person.click(page.locator('#taskmenu a.contacts'));
      await contact('Owen Clarke').waitFor();
      await person.click(page.locator('#toolbar-menu a.create'));
      await person.type(form.locator('input[name=_firstname]'), 'Lena');
      await person.type(form.locator('input[name=_surname]'), 'Fischer');
      await person.type(form.locator('input.ff_email'), 'lena@example.com');
      await person.choose(
        form.locator('.contactcontrollerphone select'),
        form.locator('.select-menu').getByText('Mobile'),
      );
      await person.type(form.locator('input.ff_phone'), '555-0142');
      await person.click(form.getByRole('button', { name: 'Save' }));
      await person.check(contact('Lena Fischer'));
      await person.click(contact('Owen Clarke'));
      await form.getByText('owen@example.com').waitFor();
      await person.click(page.locator('#toolbar-menu a.delete'));
      await person.click(page.locator('.ui-dialog button.delete'));
      await contact('Owen Clarke').waitFor({ state: 'hidden' });
    },
    leaves: { 'the new contact': ['lena@example.com', '555-0142'], 'the deleted contact': false },
  },
] satisfies Session[];
