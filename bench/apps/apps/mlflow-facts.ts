import { type Fact, fact } from '../app.ts';

interface Experiment {
  experiment_id: string;
  name: string;
  lifecycle_stage: string;
}

interface Run {
  info: { run_name: string; experiment_id: string; lifecycle_stage: string };
  data: { tags?: { key: string; value: string }[] };
}

interface Model {
  name: string;
  aliases?: { alias: string; version: string }[];
}

export async function factsOf(url: string): Promise<Fact[]> {
  const search = async <T>(kind: string, query?: object): Promise<T> => {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(query) };
    const response = await fetch(`${url}api/2.0/mlflow/${kind}/search`, query && post);
    if (!response.ok) throw new Error(`MLflow answered ${response.status} to a search of ${kind}`);
    return (await response.json()) as T;
  };
  const { experiments } = await search<{ experiments: Experiment[] }>('experiments', {
    view_type: 'ALL',
    max_results: 100,
  });
  const { runs } = await search<{ runs: Run[] }>('runs', { experiment_ids: ['1', '2'], run_view_type: 'ALL' });
  const { registered_models: models } = await search<{ registered_models: Model[] }>('registered-models');
  const stageOf = (experiment: string): string | undefined =>
    experiments.find(({ name }) => name === experiment)?.lifecycle_stage;
  const runStageOf = (run: string): string | undefined =>
    runs.find(({ info }) => info.run_name === run)?.info.lifecycle_stage;
  const tagged = (tag: string): string[][] =>
    runs.flatMap(({ info, data }) =>
      (data.tags ?? []).filter(({ key }) => key === tag).map(({ value }) => [info.run_name, value]),
    );
  const aliases = models.flatMap(({ name, aliases = [] }) =>
    aliases.map(({ alias, version }) => [name, version, alias]),
  );
  const otherRuns = ['baseline', 'deep-forest', 'boosted', 'wide-net', 'first-try'];
  const otherExperiments = ['Default', 'churn-prediction', 'price-forecast'];
  return [
    fact('the new experiment', ['new-experiment'], stageOf('fraud-detection'), 'active'),
    fact('the deleted experiment', ['delete-experiment'], stageOf('old-sandbox'), 'deleted'),
    fact(
      'the other experiments',
      [],
      otherExperiments.map(stageOf),
      otherExperiments.map(() => 'active'),
    ),
    fact('the renamed run', ['rename-run'], ['small-forest', 'shallow-forest'].map(runStageOf), [undefined, 'active']),
    fact('the deleted run', ['delete-run'], runStageOf('broken-import'), 'deleted'),
    fact(
      'the other runs',
      [],
      otherRuns.map(runStageOf),
      otherRuns.map(() => 'active'),
    ),
    fact('the description', ['describe-run'], tagged('mlflow.note.content'), [
      ['deep-forest', 'Too slow for production'],
    ]),
    fact('the tag', ['tag-run'], tagged('owner'), [['first-try', 'priya']]),
    fact(
      'the models',
      ['new-model'],
      models.map(({ name }) => name),
      ['churn-classifier', 'fraud-scorer', 'price-model'],
    ),
    fact('the aliases', ['alias'], aliases, [['churn-classifier', '2', 'champion']]),
  ];
}
