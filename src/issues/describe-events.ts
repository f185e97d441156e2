// What is written into an issue after it has been opened.

import { describeBrowsers } from '../results/distinct-failures.ts';
import { type Block, bullets, code, fact, link, paragraph } from '../results/document.ts';
import type { RunInfo } from '../results/report.ts';
import { failureList, runFacts, whatFailed } from './describe.ts';
import { serverErrorInBrief } from './describe-server.ts';
import type { Finding } from './findings.ts';
import { browserOfBranch, latestFirst, type Marker } from './marker.ts';

export const DUPLICATE_NOTICE = 'Closed as a duplicate of';

const MOST_BRANCHES_NAMED = 5;
const MOST_IN_FULL = 5;

export function describeRepeat(findings: Finding[], run: RunInfo, runId: string, reopened: boolean): Block[] {
  return [
    paragraph('↻ Reproduced again', reopened ? ' after this issue was closed, so it is reopened.' : ''),
    facts(run, runId, describeBrowsers(...findings)),
    ...(findings.length > MOST_IN_FULL
      ? [failureList(findings)]
      : findings.flatMap(({ failure }) => whatFailed(failure))),
    ...serverErrorInBrief(findings[0]?.failure),
  ];
}

export function describeFix(run: RunInfo): Block[] {
  return [
    paragraph('✓ Passing again, and no branch is left on which it fails, so this issue is closed.'),
    facts(run, run.id),
  ];
}

export function describeDuplicate(originalUrl: string): Block[] {
  return [paragraph(`${DUPLICATE_NOTICE} `, link(originalUrl), ', which tracks the same failure.')];
}

/** The "Seen N times" line, which is the only visible part of a description that is ever updated. */
export function describeOccurrences(marker: Marker): Block {
  const count = Math.max(...marker.fingerprints.map((entry) => entry.count));
  const [latest] = marker.fingerprints.toSorted(latestFirst);
  const branches = marker.fingerprints.flatMap((entry) => entry.branches).sort(latestFirst);
  const names = [...new Set(branches.flatMap(({ name }) => name ?? []))];
  const browsers = marker.names_browsers ? [...new Set(branches.map(browserOfBranch))].sort() : [];
  return paragraph(
    count === 1 ? 'Seen once' : `Seen ${count} times`,
    latest ? `, ${count === 1 ? 'on' : 'last on'} ${readableTime(latest.last_seen)}.` : '.',
    ...browsers.flatMap((name, index) => [index === 0 ? ' Fails in ' : ', ', code(name)]),
    browsers.length > 0 ? '.' : '',
    ...names.slice(0, MOST_BRANCHES_NAMED).flatMap((name, index) => [index === 0 ? ' Branches: ' : ', ', code(name)]),
    names.length > MOST_BRANCHES_NAMED ? ' and more' : '',
  );
}

/** The run's id lets a later attempt see that this comment has already been posted. */
function facts(run: RunInfo, runId: string, browsers?: string): Block {
  return bullets([
    fact('When', readableTime(run.started_at)),
    ...(browsers ? [fact('Failed in', browsers)] : []),
    ...runFacts(run),
    fact('Run id', code(runId)),
  ]);
}

function readableTime(time: string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
