import type { Block } from '../results/document.ts';
import { renderMarkdown } from '../results/markdown.ts';
import { describeOccurrences } from './describe-events.ts';
import { type Marker, packed, readMarker, type Unreadable } from './marker.ts';

const MARKER_START = '<!-- tracewire:marker ';
const MARKER_END = ' -->';
const OCCURRENCES_END = ' <!-- tracewire:seen -->';

const DESCRIPTION_LIMIT = 30_000;
const OCCURRENCES_LIMIT = 2000;

/** The text of a Markdown issue: the "Seen N times" line, and then the description. */
export function renderDescription(blocks: Block[], marker: Marker): string {
  return `${occurrencesLine(marker)}\n\n${renderMarkdown(blocks, DESCRIPTION_LIMIT)}`;
}

/** Updates the "Seen N times" line, unless someone has removed it. */
export function withOccurrences(body: string, marker: Marker): string {
  return replaceLine(body, (line) => line.trimEnd().endsWith(OCCURRENCES_END), occurrencesLine(marker));
}

/** The whole body of a new issue in a tracker that keeps the marker there. */
export function renderBody(blocks: Block[], marker: Marker): string {
  return `${markerLine(marker)}\n\n${renderDescription(blocks, marker)}`;
}

function markerLine(marker: Marker): string {
  // A branch name may contain '-->', which would end the HTML comment.
  const json = JSON.stringify(packed(marker)).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e');
  return `${MARKER_START}${json}${MARKER_END}`;
}

export function markerIn(body: string): { marker: Marker } | Unreadable | 'none' {
  const lines = body.split('\n');
  const line = lines[findLine(lines, isMarkerLine)];
  if (line === undefined) return 'none';
  try {
    return readMarker(JSON.parse(line.trimEnd().slice(MARKER_START.length, -MARKER_END.length)));
  } catch {
    return readMarker(undefined);
  }
}

export function withMarker(body: string, marker: Marker): string {
  return withOccurrences(replaceLine(body, isMarkerLine, markerLine(marker)), marker);
}

function occurrencesLine(marker: Marker): string {
  return `${renderMarkdown([describeOccurrences(marker)], OCCURRENCES_LIMIT)}${OCCURRENCES_END}`;
}

function isMarkerLine(line: string): boolean {
  return line.startsWith(MARKER_START);
}

function replaceLine(body: string, matches: (line: string) => boolean, replacement: string): string {
  const lines = body.split('\n');
  const index = findLine(lines, matches);
  if (index === -1) return body;
  // GitHub's editor saves with CRLF.
  return lines.with(index, lines[index]?.endsWith('\r') ? `${replacement}\r` : replacement).join('\n');
}

/** The first match outside a code fence: people may write above Tracewire's lines, and may quote another issue's. */
function findLine(lines: string[], matches: (line: string) => boolean): number {
  let openFence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (openFence) openFence = fence?.startsWith(openFence) && line.trim() === fence ? undefined : openFence;
    else if (fence) openFence = fence;
    else if (matches(line)) return index;
  }
  return -1;
}
