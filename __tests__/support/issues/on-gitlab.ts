import { readMarker } from '../../../src/issues/marker.ts';
import { trackerSettings } from '../../../src/issues/settings.ts';
import { afterFile } from '../cleanup.ts';
import { fakeGitLab } from '../fakes/gitlab.ts';
import { file } from './filing.ts';

const MARKER_TEXT = /(?<=^<!-- tracewire:marker ).*(?= -->)/m;
const IN_ANOTHER_PROJECT = { project: 43, iid: 1 };

function markerOf({ description }) {
  const stored = JSON.parse(MARKER_TEXT.exec(description)?.[0] ?? 'null') ?? undefined;
  return stored?.packed ? readMarker(stored).marker : stored;
}

/** GitLab keeps no reason for closing, so only the marker tells that Tracewire closed a twin. */
function statusOf(issue) {
  if (issue.state === 'opened') return 'open';
  if (issue.labels.includes('wontfix')) return 'not_planned';
  return issue.duplicateOf || markerOf(issue)?.duplicate_of ? 'duplicate' : 'closed';
}

export async function onGitLab(options) {
  const gitlab = await fakeGitLab(options);
  afterFile(gitlab.close);
  const trackers = [{ ...trackerSettings('gitlab', '', gitlab.env)[0], pauseMs: 1 }];
  const edit = (number, fields) => gitlab.edit(gitlab.issues[number - 1], fields(gitlab.issues[number - 1]));
  return {
    server: gitlab,
    trackers,
    file: (...rest) => file(trackers, ...rest),
    issues: () =>
      gitlab.issues.map((issue) => ({
        title: issue.title,
        body: issue.description,
        comments: issue.notes.filter(({ system }) => !system).map(({ body }) => body),
        status: statusOf(issue),
        marker: markerOf(issue),
        labels: issue.labels,
        severity: /severity:(\w+)/.exec(issue.labels.join())?.[1],
      })),
    setStatus: (number, status) =>
      edit(number, ({ labels }) => ({
        state: status === 'open' ? 'opened' : 'closed',
        labels: [...labels.filter((label) => label !== 'wontfix'), ...(status === 'not_planned' ? ['wontfix'] : [])],
        duplicateOf: status === 'duplicate' ? IN_ANOTHER_PROJECT : undefined,
      })),
    editMarker: (number, change) =>
      edit(number, (issue) => ({
        description: issue.description.replace(MARKER_TEXT, () => JSON.stringify(change(markerOf(issue)))),
      })),
    copy: (number) => gitlab.add({ ...gitlab.issues[number - 1] }),
    addForeign: () => gitlab.add({ description: 'By a person' }),
    markDuplicate: (number, iid) => edit(number, () => ({ state: 'closed', duplicateOf: { iid } })),
    lock: (number) => edit(number, () => ({ discussion_locked: true })),
    remove: (number) => edit(number, () => ({ deleted: true })),
    editText: (number) =>
      edit(number, ({ description, labels }) => ({
        title: 'Wrong currency',
        labels: [...labels, 'payments'],
        description: `Seen in production too.\n\n${description}`,
      })),
  };
}
