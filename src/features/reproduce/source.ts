import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { githubSettings } from '../../issues/trackers/github/definition.ts';
import type { Environment } from '../../shared/environment.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';

/** Four times the most that a GitHub issue holds. */
export const LARGEST_REPORT = 256 * 1024;

const ISSUE_URL = /^https?:\/\/([^/]+)\/([\w-]+\/[\w.-]+)\/issues\/(\d+)(?:[/?#]\S*)?$/;

/** The text of a file, of standard input for `-`, or of a GitHub issue. */
export async function readSource(source: string, env: Environment, signal: AbortSignal): Promise<string> {
  if (/^https?:/i.test(source)) return readIssue(source, env, signal);
  const stream: Readable = source === '-' ? process.stdin : fs.createReadStream(source);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > LARGEST_REPORT) throw new Error(`it is longer than the limit of ${LARGEST_REPORT} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(
      `${source === '-' ? 'standard input' : source}: cannot be read as a bug report: ${messageOf(error)}`,
    );
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** The address only names the issue. The request, and any token, go to the API that the environment names. */
export async function readIssue(url: string, env: Environment, signal: AbortSignal): Promise<string> {
  const [, host, repository, number] = ISSUE_URL.exec(url.trim()) ?? [];
  if (!number)
    throw new UsageError(`'${url}' is not an issue's address, such as https://github.com/acme/shop/issues/12`);
  if (host !== 'github.com' && host !== /^https?:\/\/(?:api\.)?([^/]+)/.exec(env.GITHUB_API_URL ?? '')?.[1])
    throw new UsageError(`'${url}' is not on github.com; for Enterprise Server, set GITHUB_API_URL to its API`);
  // A public issue needs no token.
  const settings = githubSettings({ ...env, GITHUB_REPO: repository, GITHUB_TOKEN: 'none' });
  const { githubClient } = await import('../../issues/trackers/github/client.ts');
  const client = githubClient({ ...settings, token: env.GITHUB_TOKEN?.trim() ?? '' }, signal, 'issues: read');
  try {
    const { data } = await client.octokit.rest.issues.get({ ...client.repository, issue_number: Number(number) });
    return issueText(data);
  } catch (error) {
    throw new UsageError(`${url} cannot be read: ${messageOf(error)}`);
  }
}

export function issueText({ title, body }: { title: string; body?: string | null }): string {
  return `Title: ${title}\n\n${body ?? ''}`;
}
