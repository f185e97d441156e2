import { Filer } from './filer.ts';
import { Oracle } from './oracle.ts';
import { personActs } from './people.ts';
import { DAY, HOUR, Project } from './project.ts';
import { seeded } from './random.ts';
import { interleave } from './scheduler.ts';
import { Store } from './store.ts';

const STEPS = 20;
const WRITES = ['create', 'comment', 'write'];

/** Plays one seed's history. Gives the rules that it broke, and a log that ends at the first. */
export async function playHistory(seed, reach = () => {}) {
  const random = seeded(seed);
  const { below, chance, pick } = random;
  const log = [];
  const note = (line) => oracle.violations.length === 0 && log.push(line);
  const store = new Store({
    splitWrites: chance(0.25),
    onChange(change) {
      note(() => describeChange(change));
      try {
        oracle.observe(change);
      } catch (error) {
        // Thrown on, it would pass for the tracker's refusal.
        oracle.violations.push(`oracle: ${error.stack}`);
      }
    },
  });
  const project = new Project(random, reach, seed % 2 === 0 ? ['chromium', 'firefox', 'webkit'] : ['chromium']);
  const oracle = new Oracle(store, project, reach);
  const { history } = project;
  const odds = {
    fix: pick([0.03, 0.3, 0.4]),
    person: pick([0, 0.15, 0.4]),
    rival: pick([0, 0.3, 0.6]),
    trouble: pick([0, 0.4, 0.8]),
  };

  function troubles() {
    const [faultOdds, lag, isUneven] = [pick([0, 0.05, 0.2]), pick([0, 4, 15, 60]), chance(0.5)];
    const faultsOf = (call) => [
      'refusal',
      'kill',
      ...(WRITES.includes(call) ? ['lost answer', 'lost answer', 'lost request'] : []),
    ];
    return {
      history,
      faultAt: (call) => (chance(faultOdds) ? pick(faultsOf(call)) : undefined),
      lagOf: () => (isUneven ? below(lag) : lag),
    };
  }

  async function file(reports, { isTroubled = false, withPerson = false } = {}) {
    const filers = reports.map((report) => new Filer(store, report, isTroubled ? troubles() : { history }));
    const isQuiet = !isTroubled && !withPerson && filers.length === 1;
    note(() => `${isQuiet ? 'quietly ' : ''}filing ${reports.map(describeReport).join(' and ')}`);
    oracle.begin(filers, withPerson);
    const actors = filers.map((filer) => async (clock) => {
      await filer.run(clock);
      note(() => `  ${filer.report.run.id} ends, having met with: ${[...filer.faults].join(', ') || 'nothing'}`);
      oracle.judge(filer, isQuiet);
    });
    const person = async ({ turn }) => {
      for (let wait = below(10); wait > 0; wait--) await turn();
      personActs(store, random, reach);
    };
    // Sticking with the latest actor lets one filer do much while another is between its read and its write.
    const stickiness = pick([0, 0.5, 0.85]);
    await interleave(withPerson ? [...actors, person] : actors, (count) =>
      chance(stickiness) ? count - 1 : below(count),
    );
    for (const filer of filers) {
      if (filer.isEndless) oracle.judge(filer, false);
      for (const fault of filer.faults) reach(`fault: ${fault}`);
    }
    return filers;
  }

  async function fileQuietly(report) {
    await file([report]);
    if (chance(0.3)) oracle.judgeRepeat((await file([report]))[0]);
  }

  const filed = [];
  const late = [];
  function nextReports() {
    if (late.length > 0 && chance(0.2)) {
      reach('a late report');
      return late.splice(below(late.length), 1);
    }
    if (filed.length > 0 && chance(0.1)) {
      reach('a report is filed again');
      return [pick(filed.slice(-6))];
    }
    if (chance(0.7)) project.develop(odds.fix);
    if (chance(0.15)) late.push(...project.anyRun());
    const reports = project.anyRun();
    filed.push(...reports);
    return reports;
  }

  for (let step = 0; step < STEPS && oracle.violations.length === 0; step++) {
    project.now += chance(0.03) ? 15 * DAY : chance(0.1) ? DAY : HOUR;
    if (chance(odds.person)) personActs(store, random, reach);
    const reports = nextReports();
    // The jobs of a matrix need not overlap.
    if (project.browsers.length > 1) while (reports.length > 1 && chance(0.6)) await fileQuietly(reports.pop());
    while (reports.length < 4 && chance(odds.rival)) reports.push(...nextReports());
    const conditions = { isTroubled: chance(odds.trouble), withPerson: chance(odds.person / 2) };
    if (reports.length === 1 && !conditions.isTroubled && !conditions.withPerson) {
      await fileQuietly(reports[0]);
      continue;
    }
    for (const { report, result } of await file(reports, conditions)) {
      if (result && ![...result.outcomes.values()].some(({ action }) => action === 'error')) continue;
      if (chance(0.6)) await fileQuietly(report);
      else late.push(report);
    }
  }

  for (const report of late) await fileQuietly(report);
  project.fixEverything();
  for (const scope of project.scopes) {
    for (const branch of project.branches.keys()) await fileQuietly(project.fullRun(branch, scope));
  }
  // Without a list of branches, a deleted one counts until it is stale.
  if (!project.hasHistory) {
    project.now += 15 * DAY;
    for (const scope of project.scopes) await fileQuietly(project.fullRun('main', scope));
  }
  oracle.judgeAllGreen();
  return { violations: oracle.violations, log: () => log.map((line) => line()).join('\n') };
}

const inBrowser = (text, browser) => (browser ? `${text}/${browser}` : text);

function describeReport({ run, suites }) {
  const failing = suites[0].cases.flatMap(({ failures, browser }) =>
    failures.map(({ fingerprint }) => inBrowser(fingerprint.slice('tw:checkout:'.length), browser)),
  );
  return `${run.id} (${run.scope ?? 'no scope'}, ${run.branch}: ${failing.join(' ') || 'green'})`;
}

function describeChange({ after, fields: { marker, comments, basis, document, url, ...rest }, filer }) {
  const entries = marker?.fingerprints.map(
    ({ fingerprint, branches }) =>
      `${fingerprint.slice('tw:checkout:'.length)}@${branches.map(({ name, browser }) => inBrowser(name, browser))}`,
  );
  const change = {
    ...rest,
    entries,
    duplicate_of: marker?.duplicate_of ?? undefined,
    comment: comments?.length || undefined,
  };
  return `  ${filer?.report.run.id ?? 'a person'} writes ${after.id}: ${JSON.stringify(change)}`;
}
