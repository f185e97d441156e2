import type { IssueStatus } from '../../issues/tracker.ts';
import { type BoardIssue, readBoard } from '../../issues/trackers/board/files.ts';
import { boardFolder } from '../../issues/trackers/board/folder.ts';
import { oneLine } from '../../results/document.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';

/** One for each fingerprint, so failures that share an issue share an id. */
interface Row {
  id: number;
  fingerprint: string;
  status: IssueStatus;
  occurrences: number;
  title: string;
  last_seen: string;
  path: string;
}

const INCOMPLETE = 2;

/** `tracewire issues`: lists the built-in board. */
export async function listIssues(options: { state: string; json?: boolean }): Promise<void> {
  const listed = await readBoard(options.state).catch((error: unknown) => {
    throw new UsageError(`state is '${options.state}'; expected a folder that can be read (${messageOf(error)})`);
  });
  const issues = listed.filter((issue) => 'marker' in issue);
  if (options.json) console.log(asJson(issues.flatMap(rowsOf)));
  else if (listed.length === 0) console.log(printable(`No issues in ${boardFolder(options.state)}`));
  else console.log(issues.map(asText).join('\n\n'));

  for (const { url, problem } of listed.filter((issue) => 'problem' in issue)) {
    console.error(printable(`warning: ${url} ${problem}`));
    process.exitCode = INCOMPLETE;
  }
}

function rowsOf({ id, status, title, url, marker }: BoardIssue): Row[] {
  return marker.fingerprints.map(({ fingerprint, count, last_seen }) => ({
    id: Number(id),
    fingerprint,
    status,
    occurrences: count,
    title,
    last_seen,
    path: url,
  }));
}

/** GitHub's runner reads `##[` anywhere in a line as a command. A JSON escape hides it without changing the value. */
function asJson(rows: Row[]): string {
  return JSON.stringify(rows, null, 2).replaceAll('##[', '##\\u005b');
}

function asText({ id, status, title, url, marker }: BoardIssue): string {
  const occurrences = marker.fingerprints.map(
    ({ fingerprint, count, last_seen }) =>
      `    ${fingerprint}  seen ${count === 1 ? 'once' : `${count} times`}, last on ${last_seen.slice(0, 10)}`,
  );
  const lines = [`#${id}  ${status.replace('_', ' ')}  ${oneLine(title)}`, ...occurrences, `    ${url}`];
  return lines.map((line) => printable(line)).join('\n');
}
