// Reads the log file named by the first argument for the ids after it, in a process whose memory is all its own.
import { fetchLogs } from '../../src/diagnose/logs/fetch.ts';
import { logSettings } from '../../src/diagnose/logs/settings.ts';

const [file, ...ids] = process.argv.slice(2);
const settings = logSettings({ LOG_BACKEND: 'file', LOG_FILE: file, LOG_WAIT: '0' });
if (!settings) throw new Error('LOG_BACKEND was not read');
const started = performance.now();
const query = { ids, from: new Date(), to: new Date(), isEnough: () => true };
const { found, problem } = await fetchLogs(settings, query, new AbortController().signal);
const seconds = (performance.now() - started) / 1000;
console.log(
  JSON.stringify({ found: Object.fromEntries(found), problem, seconds, peakMb: process.resourceUsage().maxRSS / 1024 }),
);
