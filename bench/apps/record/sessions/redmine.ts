import type { Page } from 'playwright-core';
import { ACCOUNT } from '../../app.ts';
import type { Person } from '../person.ts';
import { type Session, UPLOAD } from '../session.ts';

async function signIn(person: Person, page: Page): Promise<void> {
  await person.click(page.locator('a.login'));
  await person.type(page.locator('#username'), ACCOUNT.name);
  await person.typeInNext(ACCOUNT.password);
  await person.click(page.locator('#login-submit'));
}

async function openShop(person: Person, page: Page): Promise<void> {
  await signIn(person, page);
  await person.click(page.locator('#top-menu a.projects'));
  await person.click(page.locator('#content').getByRole('link', { name: 'Web Shop' }));
}

export default [
  {
    title: 'A feature is requested',
    async act(person, page) {
      await openShop(person, page);
      await person.click(page.locator('#main-menu a.issues'));
      await person.click(page.locator('#content a.new-issue'));
      await person.select(page.locator('#issue_tracker_id'), 'Feature');
      // A new tracker makes Redmine draw the form again.
      await page.locator('#issue_tracker_id option[selected]', { hasText: 'Feature' }).waitFor({ state: 'attached' });
      await person.type(page.locator('#issue_subject'), 'Pay by invoice');
      await person.type(page.locator('#issue_description'), 'Business customers ask for it.');
      await person.select(page.locator('#issue_assigned_to_id'), 'Priya Nair');
      await person.setDate(page.locator('#issue_due_date'), '03142031');
      await person.click(page.locator('#issue_is_private'));
      await person.upload(page.locator('input.file_selector'));
      await page.locator('.attachments_fields input.description').waitFor();
      await person.click(page.locator('input[name=commit]'));
      await person.check(page.locator('#flash_notice'));
    },
    leaves: {
      'the new issue': [
        'Feature',
        'Pay by invoice',
        'New',
        'Normal',
        'Priya Nair',
        '2031-03-14',
        0,
        'Business customers ask for it.',
      ],
      'the private issues': ['Pay by invoice'],
      'the attachments': [['Pay by invoice', UPLOAD.name, UPLOAD.text.length]],
    },
  },
  {
    title: 'A wrong time entry is deleted',
    async act(person, page) {
      await openShop(person, page);
      await person.click(page.locator('#main-menu a.time-entries'));
      await person.clickAndConfirm(page.locator('tr', { hasText: 'Logged twice by mistake' }).locator('a.icon-del'));
      await person.check(page.locator('#flash_notice'));
    },
    leaves: { 'the time that is left': [['2025-03-04', 1.5, 'Development', 'Drafted the columns']] },
  },
  {
    title: 'An issue is found and resolved',
    async act(person, page) {
      await signIn(person, page);
      await person.type(page.locator('#q'), 'discounts');
      await person.press('Enter');
      await person.click(page.locator('#search-results a', { hasText: 'Cart total' }));
      await person.click(page.locator('#content > .contextual a.icon-edit').first());
      await person.select(page.locator('#issue_status_id'), 'Resolved');
      await page.locator('#issue_status_id option[selected]', { hasText: 'Resolved' }).waitFor({ state: 'attached' });
      await person.select(page.locator('#issue_done_ratio'), '100 %');
      await person.type(page.locator('#issue_notes'), 'Discounts are now applied before tax');
      await person.click(page.locator('#issue-form input[name=commit]'));
      await page.locator('#flash_notice').waitFor();
      await person.check(page.locator('.attributes .status .value'));
    },
    leaves: {
      'the resolved issue': [
        'Bug',
        'Cart total ignores discounts',
        'Resolved',
        'High',
        'Priya Nair',
        null,
        100,
        '',
        'Discounts are now applied before tax',
      ],
    },
  },
] satisfies Session[];
