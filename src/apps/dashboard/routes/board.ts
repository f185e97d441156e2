import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { latestFirst, type MarkerEntry } from '../../../issues/marker.ts';
import type { IssueStatus } from '../../../issues/tracker.ts';
import {
  type BoardIssue,
  formatIssue,
  issueNumbers,
  readBoard,
  readIssue,
} from '../../../issues/trackers/board/files.ts';
import { withBoard } from '../../../issues/trackers/board/tracker.ts';
import { bodyOf } from '../body.ts';
import type { Project } from '../project.ts';

export interface ListedIssue {
  id: string;
  title: string;
  status: IssueStatus;
  severity: string;
  occurrences: number;
  /** Latest first. */
  failures: MarkerEntry[];
}

export interface IssueList {
  issues: ListedIssue[];
  warnings: string[];
}

export interface WholeIssue extends ListedIssue {
  markdown: string;
}

const changeSchema = z.object({ status: z.enum(['open', 'closed', 'not_planned']) });

export function boardRoutes({ settings: { state }, signal }: Project): Hono {
  async function issueOf(id: string): Promise<BoardIssue> {
    const issue = (await issueNumbers(state)).map(String).includes(id) ? await readIssue(state, id) : 'detached';
    if (issue === 'detached') throw new HTTPException(404, { message: 'This issue is not on the board.' });
    if ('problem' in issue) throw new HTTPException(422, { message: `${issue.url} ${issue.problem}` });
    return issue;
  }

  return new Hono()
    .get('/', async (context) => {
      const board = (await readBoard(state)).reverse();
      return context.json({
        issues: board.filter((issue) => 'marker' in issue).map(listed),
        warnings: board.filter((issue) => 'problem' in issue).map(({ url, problem }) => `${url} ${problem}`),
      } satisfies IssueList);
    })
    .get('/:id', async (context) => {
      const issue = await issueOf(context.req.param('id'));
      return context.json({ ...listed(issue), markdown: issue.body } satisfies WholeIssue);
    })
    .post('/:id', async (context) => {
      const { status } = await bodyOf(context.req, changeSchema);
      // A person's decision, so it changes the status alone, as an edit of the file would.
      await withBoard(state, signal, async () => {
        const { url, header, body } = await issueOf(context.req.param('id'));
        header.set('status', status);
        await writeFileAtomic(url, formatIssue(header, body));
      });
      return context.json({});
    });
}

function listed({ id, title, status, header, marker }: BoardIssue): ListedIssue {
  return {
    id,
    title,
    status,
    severity: String(header.get('severity') ?? 'medium'),
    occurrences: Math.max(...marker.fingerprints.map(({ count }) => count)),
    failures: marker.fingerprints.toSorted(latestFirst),
  };
}
