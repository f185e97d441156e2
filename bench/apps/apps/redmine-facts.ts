import { type Fact, fact } from '../app.ts';

/** What `redmine-site/state.rb` prints. */
export interface State {
  /** By number: tracker, subject, status, priority, assignee, due date, % done, description and notes. */
  issues: Record<number, unknown[]>;
  /** The subjects of the private issues. */
  hidden: string[];
  attachments: unknown[][];
  queries: unknown[][];
  time: [issue: number, ...rest: unknown[]][];
  members: string[][];
  versions: unknown[][];
  wiki: string[][];
}

export function factsOf({ issues, hidden, attachments, queries, time, members, versions, wiki }: State): Fact[] {
  const timeOn = (issue: number): unknown[][] => time.filter(([id]) => id === issue).map((entry) => entry.slice(1));
  return [
    fact('the new issue', ['new-issue'], issues[9], [
      'Feature',
      'Pay by invoice',
      'New',
      'Normal',
      'Priya Nair',
      '2031-03-14',
      0,
      'Business customers ask for it.',
    ]),
    fact('the resolved issue', ['resolve-issue'], issues[1], [
      'Bug',
      'Cart total ignores discounts',
      'Resolved',
      'High',
      'Priya Nair',
      null,
      100,
      '',
      'Discounts are now applied before tax',
    ]),
    fact('the urgent issue', ['row-menu'], issues[6], ['Bug', 'Search is slow', 'New', 'Urgent', null, null, 0, '']),
    fact(
      'the other issues',
      [],
      [2, 3, 4, 5, 7, 8].map((id) => issues[id]?.slice(2, 4).join()),
      ['Normal', 'Low', 'Normal', 'Normal', 'Low', 'Normal'].map((priority) => `New,${priority}`),
    ),
    fact('the private issues', [], hidden, []),
    fact('the attachments', [], attachments, []),
    fact('the saved query', ['saved-filter'], queries, [['Support requests', '=', 'Support']]),
    fact('the logged time', ['log-time'], timeOn(3), [['2025-03-05', 2.5, 'Design', 'Redrew the logo']]),
    fact('the time that is left', ['delete-time'], timeOn(5), [
      ['2025-03-04', 1.5, 'Development', 'Drafted the columns'],
    ]),
    fact('the other time entry', [], timeOn(1), [['2025-03-04', 2, 'Development', 'Reproduced the fault']]),
    fact('the new member', ['add-member'], members.slice(3), [['Hana Sato', 'Developer']]),
    fact('the edited version', ['edit-version'], versions[1], ['1.1', 'Summer release', 'locked', '2031-06-30']),
    fact('the other version', [], versions[0], ['1.0', '', 'open', null]),
    fact('the wiki', ['edit-wiki'], wiki, [['Wiki', 'We release on Thursdays.', 'New release day']]),
  ];
}
