import { ACCOUNT, type Fact, fact } from '../app.ts';

const REPO = `repos/${ACCOUNT.name}/handbook`;

type Api = <T>(route: string, body?: object) => Promise<T>;
type Entity = Record<string, unknown>;

interface Issue {
  number: number;
  title: string;
  body: string;
  state: string;
  labels: { name: string }[];
}

export function apiAt(url: string): Api {
  const authorization = `Basic ${btoa(`${ACCOUNT.name}:${ACCOUNT.password}`)}`;
  return async (route, body) => {
    const response = await fetch(`${url}api/v1/${route}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`Gitea answered ${response.status} for ${route}: ${await response.text()}`);
    return response.json();
  };
}

export async function seed(api: Api): Promise<void> {
  await api('user/repos', { name: 'handbook', auto_init: true, readme: 'Default' });
  for (const name of ['bug', 'question', 'obsolete']) await api(`${REPO}/labels`, { name, color: '#336699' });
  for (const title of ['Typo on the first page', 'Add a glossary', 'Broken link in the footer']) {
    await api(`${REPO}/issues`, { title });
  }
}

export async function factsOf(api: Api): Promise<Fact[]> {
  const repos = await api<Entity[]>('user/repos');
  const recipes = repos.find(({ name }) => name === 'recipes');
  const files = recipes?.empty === false ? await api<Entity[]>(`repos/${ACCOUNT.name}/recipes/contents`) : [];
  const license = files.some(({ name }) => name === 'LICENSE')
    ? atob((await api<{ content: string }>(`repos/${ACCOUNT.name}/recipes/contents/LICENSE`)).content).split('\n')[0]
    : undefined;
  const issues = await api<Issue[]>(`${REPO}/issues?state=all`);
  const issue = (number: number): unknown[] | undefined => {
    const found = issues.find((candidate) => candidate.number === number);
    return found && [found.title, found.body, found.state, ...found.labels.map(({ name }) => name)];
  };
  const comments = (await api<Entity[]>(`${REPO}/issues/2/comments`)).map(({ body }) => body);
  const labels = (await api<Entity[]>(`${REPO}/labels`)).map(({ name }) => name);
  const [milestone] = await api<{ title: string; due_on: string | null }[]>(`${REPO}/milestones`);
  const due = [milestone?.title, milestone?.due_on?.slice(0, 10)];
  const user = await api<Entity>('user');
  return [
    fact('the new repository', ['new-repo'], [recipes?.private, license], [true, 'MIT License']),
    fact('the new issue', ['new-issue'], issue(4), ['Search finds nothing', 'It fails for every word', 'open']),
    fact('the closed issue', ['close-issue'], issue(2), ['Add a glossary', '', 'closed']),
    fact('its comments', ['close-issue'], comments, ['Done in the last release']),
    fact('the labelled issue', ['label-issue'], issue(1), ['Typo on the first page', '', 'open', 'bug']),
    fact('the other issue', [], issue(3), ['Broken link in the footer', '', 'open']),
    fact('the labels', ['edit-label'], labels, ['bug', 'outdated', 'question']),
    fact('the milestone', ['milestone'], due, ['First edition', '2031-03-09']),
    fact('the profile', ['profile'], [user.full_name, user.visibility], ['Test User', 'limited']),
  ];
}
