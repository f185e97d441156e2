import { createHash } from 'node:crypto';
import path from 'node:path';
import { script, style } from 'ui:report';
import { headlineOf } from '../results/headline.ts';
import { picturesWithinBudget } from '../results/picture-budget.ts';
import type { Report } from '../results/report.ts';
import { videosWithinBudget } from '../results/videos.ts';
import { writeOrWarn } from './write.ts';

export interface EmbeddedReport {
  report: Report;
  /** Each screenshot's name, and the PNG in base64. */
  pictures: [string, string][];
  /** The same for videos. */
  videos: [string, string][];
}

/** Writes report.html as one self-contained file, whose content security policy forbids loading anything else. */
export function writeHtmlReport(report: Report, out: string): Promise<void> {
  return writeOrWarn(report, path.join(out, 'report.html'), () => htmlOf(report, out));
}

async function htmlOf(report: Report, out: string): Promise<string> {
  const data: EmbeddedReport = {
    report,
    pictures: inBase64(await picturesWithinBudget(report, out)),
    videos: inBase64(await videosWithinBudget(report, out)),
  };
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; media-src data:; base-uri 'none'; form-action 'none'`;
  // With no '<' in the data, a page's text can neither end its element nor open a comment in it.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headlineOf(report.totals, report.run).text} · Tracewire</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<div id="app"></div>
<noscript>This report needs JavaScript. The same results are in report.json.</noscript>
<script id="data" type="application/json">${json}</script>
<script>${script}</script>
</html>
`;
}

function inBase64(files: Map<string, Buffer>): [string, string][] {
  return [...files].map(([name, bytes]) => [name, bytes.toString('base64')]);
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
