import { context } from '@actions/github';
import { expect, test } from 'vitest';
import { matchesEnvironment } from '../../../src/apps/action/deployment.ts';
import { readTrigger, reasonToSkip } from '../../../src/apps/action/event.ts';
import { deploymentStatus, LOG, netlify, vercel } from '../../support/action-events.ts';

const PREVIEW = 'https://preview.example';

test.each([
  ['a deployment under way', deploymentStatus(PREVIEW, 'in_progress'), 'is in_progress'],
  ["Vercel's error", vercel(PREVIEW, 'error'), 'is error'],
  ['a cancelled Netlify build', netlify(LOG), 'is canceled'],
  ["another service's status", netlify(PREVIEW, 'success', 'ci/build'), 'is not a Netlify deploy preview'],
])('there is nothing to test for %s', (_, { eventName, event }, reason) => {
  Object.assign(context, { eventName, payload: event });
  expect(reasonToSkip(readTrigger(), undefined, false)).toContain(reason);
});

test.each([
  ['preview - SHOP', true],
  ['Preview', true],
  ['sh*', true],
  ['sho', false],
  ['Production', false],
])("the filter '%s' on 'Preview – shop' is %s", (filter, matches) => {
  expect(matchesEnvironment({ name: 'Preview – shop' }, filter)).toBe(matches);
});
