import { expect, test } from 'vitest';
import { trackerSettings } from '../../src/issues/settings.ts';
import { UsageError } from '../../src/shared/errors.ts';

const env = { GITHUB_TOKEN: 'token', GITHUB_REPOSITORY: 'acme/shop' };

test('reads a list, with its alias and without repeats', () => {
  expect(trackerSettings('tripwire, GitHub,local', 'state', env)).toMatchObject([
    { name: 'local', state: 'state' },
    { name: 'github', token: 'token', owner: 'acme', repo: 'shop', apiUrl: 'https://api.github.com' },
  ]);
  expect(trackerSettings('none', 'state', {})).toEqual([]);
});

test('GITHUB_REPO and GITHUB_API_URL take precedence', () => {
  const chosen = { ...env, GITHUB_REPO: 'acme/bugs', GITHUB_API_URL: 'https://github.example/api/v3/' };
  expect(trackerSettings('github', '', chosen)).toMatchObject([
    { repo: 'bugs', apiUrl: 'https://github.example/api/v3' },
  ]);
});

test.each([
  ['gthub', {}, "file-issues is 'gthub'; expected one or more of local, github"],
  ['', {}, "file-issues is ''"],
  ['none,local', {}, 'or none alone'],
  ['github', { GITHUB_TOKEN: '' }, 'GITHUB_TOKEN is not set'],
  ['github', { GITHUB_TOKEN: 'Bearer hunter2' }, /^(?!.*hunter2)GITHUB_TOKEN has white space/],
  ['github', { GITHUB_REPOSITORY: undefined }, 'GITHUB_REPO is not set'],
  ['github', { GITHUB_REPO: 'shop' }, "GITHUB_REPO is 'shop'; expected owner/name"],
  ['github', { GITHUB_REPOSITORY: 'acme/..' }, "GITHUB_REPOSITORY is 'acme/..'"],
  ['github', { GITHUB_API_URL: 'github.example' }, "GITHUB_API_URL is 'github.example'; expected an address"],
  ['github', { GITHUB_API_URL: 'https://me:hunter2@github.example' }, "is 'https://***@github.example'"],
])('refuses %j with %j', (list, changes, message) => {
  const read = () => trackerSettings(list, '', { ...env, ...changes });
  expect(read).toThrow(UsageError);
  expect(read).toThrow(message);
});
