import { readMarker } from '../../../src/issues/marker.ts';
import { trackerSettings } from '../../../src/issues/settings.ts';
import { textOf } from '../../../src/issues/trackers/jira/adf.ts';
import { afterFile } from '../cleanup.ts';
import { fakeJira } from '../fakes/jira.ts';
import { file } from './filing.ts';

const RESOLUTIONS = { open: null, closed: 'Done', not_planned: "Won't Do", duplicate: 'Duplicate' };

export const adfParagraph = (text) => ({ type: 'paragraph', content: [{ type: 'text', text }] });

export async function onJira(options) {
  const jira = await fakeJira(options);
  afterFile(jira.close);
  const trackers = [{ ...trackerSettings('jira', '', jira.env)[0], pauseMs: 1 }];
  const markerOf = ({ properties: { tracewire } }) => (tracewire?.packed ? readMarker(tracewire).marker : tracewire);
  const stateOf = (status) => ({ status: status === 'open' ? 'To Do' : 'Closed', resolution: RESOLUTIONS[status] });
  const edit = (number, fields) => jira.edit(jira.issues[number - 1], fields(jira.issues[number - 1]));
  return {
    jira,
    server: jira,
    trackers,
    file: (...rest) => file(trackers, ...rest),
    issues: () =>
      jira.issues.map((issue) => ({
        title: issue.summary,
        body: issue.description ? textOf(issue.description) : '',
        comments: issue.comments.map(textOf),
        status: Object.keys(RESOLUTIONS).find((status) => RESOLUTIONS[status] === issue.resolution),
        marker: markerOf(issue),
        labels: issue.labels,
        severity: /severity-(\w+)/.exec(issue.labels.join())?.[1],
      })),
    setStatus: (number, status) => edit(number, () => stateOf(status)),
    addForeign: () => jira.add({ description: { type: 'doc', version: 1, content: [adfParagraph('By a person')] } }),
    markDuplicate: (number, original) => edit(number, () => ({ ...stateOf('duplicate'), duplicates: [original] })),
    remove: (number) => edit(number, () => ({ deleted: true })),
    editText: (number) =>
      edit(number, ({ description, labels }) => ({
        summary: 'Wrong currency',
        labels: [...labels, 'payments'],
        description: { ...description, content: [adfParagraph('Seen in production too.'), ...description.content] },
      })),
    editMarker: (number, change) => edit(number, (issue) => ({ properties: { tracewire: change(markerOf(issue)) } })),
    copy: (number) => jira.add(jira.issues[number - 1]),
  };
}
