// Judges a history by the reports and by what was written to the store. It uses none of the policy's code.
import { DAY } from './project.ts';
import { heldBy, isTracked } from './store.ts';

const casesOf = (report) => report.suites[0].cases;
const browserOf = ({ browser = 'chromium' }) => browser;
const passesOf = (report) => casesOf(report).filter(({ status, flaky }) => status === 'passed' && !flaky);
const timeOf = (report) => Date.parse(report.run.started_at);
const countOf = (marker, fingerprint) =>
  marker?.fingerprints.find((entry) => entry.fingerprint === fingerprint)?.count ?? 0;
const holds = (issue, { scope, fingerprint }) => heldBy(issue).includes(fingerprint) && issue.marker.scope === scope;
const records = (issue, failure) => holds(issue, failure) && issue.marker.runs.includes(failure.runId);
const isOpen = (issue) => isTracked(issue) && issue.status === 'open';

export function failuresOf(report) {
  const { id, scope, branch, commit } = report.run;
  return casesOf(report).flatMap((result) =>
    result.failures.map(({ fingerprint }) => ({
      fingerprint,
      scope,
      branch,
      commit,
      caseId: result.id,
      browser: browserOf(result),
      runId: result.run_id ?? id,
      time: timeOf(report),
    })),
  );
}

export class Oracle {
  violations = [];
  #store;
  #project;
  #reach;
  /** Reports whose filing has begun. */
  #reports = new Set();
  /** Each failure that a write recorded. One that is `waived` need no longer keep an issue open. */
  #ledger = [];
  /** By issue: the report that closed it. */
  #fixes = new Map();
  /** Issues that passed and were then reopened with no failure recorded, which a pass is to leave open. */
  #keptOpen = new Set();
  /** Issues that took a failure over from their duplicate. */
  #grown = new Set();
  #repeats = [];
  #episode;

  constructor(store, project, reach) {
    this.#store = store;
    this.#project = project;
    this.#reach = reach;
  }

  /** The filers that are about to run side by side, perhaps while a person acts. */
  begin(filers, withPerson) {
    this.#episode = {
      filers,
      isContested: withPerson || filers.length > 1,
      touchedByPerson: [],
      start: this.#store.tick,
    };
    for (const { report } of filers) this.#reports.add(report);
  }

  observe({ before, after, fields, filer }) {
    if (before?.status !== 'open' && after.status === 'open' && this.#fixes.has(after.id)) this.#keptOpen.add(after.id);
    if (!filer) return this.#observePerson(after, fields);
    if (fields.marker) this.#observeMarker(before, after, fields.basis, filer);
    if (before && fields.comments) this.#observeComment(after, filer);
    if (!before) this.#observeCreation(after, filer);
    if (before?.status === 'not_planned') this.#observeWontFix(after, filer);
    if (before && fields.status)
      this.#reach({ open: 'reopen', closed: 'close', duplicate: 'close_twin' }[fields.status]);
    if (fields.status === 'closed') this.#observeClose(after, filer);
  }

  /** `isQuiet`: no fault, lag, rival or person was in its way. */
  judge(filer, isQuiet) {
    const { report, result } = filer;
    this.#require(!filer.isEndless, 'endless', report.run.id);
    if (!result) return;
    for (const failure of failuresOf(report)) {
      const outcome = result.outcomes.get(failure.fingerprint);
      this.#reach(`outcome: ${outcome?.action === 'skipped' ? outcome.reason : outcome?.action}`);
      if (outcome?.reason?.includes('could not be read')) this.#reach('a failure is held back');
      const isAccountedFor = outcome?.action === 'error' ? !isQuiet : outcome && this.#isTrue(outcome, failure, filer);
      this.#require(isAccountedFor, 'lost', `${failure.runId} ${failure.fingerprint} ${JSON.stringify(outcome)}`);
    }
    if (!isQuiet) return;
    this.#require(filer.warnings.length === 0, 'warned', filer.warnings.join());
    const open = this.#store.all().filter((issue) => isOpen(issue) && issue.marker.scope === report.run.scope);
    const held = open.flatMap(heldBy);
    this.#require(new Set(held).size === held.length, 'twins', open.map(({ id }) => id).join());
    if (failuresOf(report).length === 0 && !this.#hasWritten())
      this.#require(filer.calls.join() === 'list', 'costly green run', filer.calls.join());
  }

  judgeRepeat({ report }) {
    this.#require(!this.#hasWritten(), 'filed twice', report.run.id);
  }

  /** Once every case has passed on every branch. */
  judgeAllGreen() {
    for (const { id } of this.#store.all().filter(isOpen)) this.#require(this.#keptOpen.has(id), 'never closed', id);
  }

  #require(condition, rule, detail) {
    if (!condition) this.violations.push(`${rule}: ${detail}`);
  }

  #hasWritten() {
    return this.#store.all().some(({ tick }) => tick > this.#episode.start);
  }

  #isUndisturbed(filer) {
    return !this.#episode.isContested && filer.faults.size === 0;
  }

  #waive(isWaived) {
    for (const record of this.#ledger.filter(isWaived)) record.waived = true;
  }

  #observePerson(issue, fields) {
    this.#episode?.touchedByPerson.push(issue);
    if (fields.locked && issue.status === 'open') return;
    this.#waive((record) => holds(issue, record) && !(fields.status === 'open' && record.id === issue.id));
  }

  #observeMarker(before, after, basis, filer) {
    if (basis && basis !== before.marker) {
      // No tracker can write on condition, so what came between a filer's read and its write is gone.
      this.#reach('a marker is overwritten');
      this.#waive((record) => holds(before, record));
    }
    const counted = failuresOf(filer.report).filter(
      (failure) =>
        records(after, failure) && countOf(after.marker, failure.fingerprint) > countOf(basis, failure.fingerprint),
    );
    const isNew = (failure) =>
      !this.#ledger.some(
        (record) =>
          !record.waived &&
          record.id === after.id &&
          record.runId === failure.runId &&
          record.fingerprint === failure.fingerprint,
      );
    for (const fingerprint of new Set(counted.map((failure) => failure.fingerprint))) {
      // Of a merged report, one browser's run may have been filed before.
      const inBrowsers = counted.filter((failure) => failure.fingerprint === fingerprint);
      const added = inBrowsers.filter(
        (failure) => isNew(failure) && !(basis && records({ ...before, marker: basis }, failure)),
      );
      const growth = countOf(after.marker, fingerprint) - countOf(basis, fingerprint);
      this.#require(added.length > 0 && growth === 1, 'counted twice', `${filer.report.run.id} in ${after.id}`);
      if (added.length > 1) this.#reach('several browsers count once');
      this.#ledger.push(...added.map((failure) => ({ ...failure, id: after.id })));
      this.#keptOpen.delete(after.id);
    }
    if (after.marker.fixed && !basis?.fixed) this.#fixes.set(after.id, filer.report);
    // A rival reopened it between the status and the marker, which leaves it just as a person's reopening would.
    if (this.#store.splitWrites && this.#episode.isContested && after.marker.fixed && after.status === 'open')
      this.#keptOpen.add(after.id);
    if (!basis) return;
    const branches = (marker) => marker.fingerprints.flatMap((entry) => entry.branches).length;
    const growth = after.marker.fingerprints.length - basis.fingerprints.length;
    if (growth > 0) this.#grown.add(after.id);
    if (growth !== 0) this.#reach(growth < 0 ? 'release' : "a duplicate's failure is taken over");
    else if (!after.marker.fixed && branches(after.marker) < branches(basis)) this.#reach('clear');
  }

  #observeCreation(issue, filer) {
    const text = JSON.stringify(issue.document);
    for (const words of ['Replaces', 'Related', 'new failures'])
      if (text.includes(words)) this.#reach(`a new issue says ${words}`);
    if (!this.#isUndisturbed(filer)) return;
    const declined = this.#store
      .all()
      .filter((other) => isTracked(other) && other.status === 'not_planned' && !other.marker.duplicate_of);
    for (const failure of failuresOf(filer.report).filter((failure) => holds(issue, failure)))
      this.#require(!declined.some((other) => holds(other, failure)), "won't fix", `filed anew as ${issue.id}`);
  }

  /** A filer cannot know what a person decided after it read the issue. */
  #observeWontFix({ id }, filer) {
    const wasUnaware = this.#episode.touchedByPerson.some(
      (issue) => issue.id === id && issue.tick > filer.seen.get(id)?.tick,
    );
    this.#require(wasUnaware, "won't fix", `${id} was written to`);
  }

  #observeComment(issue, filer) {
    const text = issue.comments.at(-1);
    if (!text.includes('Reproduced again')) return;
    const runId = /run-\d+/.exec(text)[0];
    const earlier = this.#repeats.filter(({ id }) => id === issue.id);
    // Two filers of one run can both look for the comment before either writes it.
    const isRepeated = earlier.some(
      (other) => other.runId === runId && (other.filer === filer || !this.#episode.filers.includes(other.filer)),
    );
    this.#require(!isRepeated, 'commented twice', `${runId} in ${issue.id}`);
    const time = timeOf(filer.report);
    const isOwn = isTracked(issue) && issue.marker.scope === filer.report.run.scope;
    // A comment counts towards the ten once the marker says so, which a fault or a rival may prevent.
    const counted = earlier.filter((other) => other.isOwn && other.isAlone && other.filer.faults.size === 0);
    if (isOwn && counted.length >= 10 && !text.includes('reopened') && this.#isUndisturbed(filer)) {
      this.#reach('a comment after the tenth');
      this.#require(
        counted.every((other) => time - other.time >= DAY),
        'noisy',
        `${runId} in ${issue.id}`,
      );
    }
    this.#repeats.push({ id: issue.id, runId, time, filer, isOwn, isAlone: !this.#episode.isContested });
  }

  #observeClose(issue, filer) {
    for (const record of this.#ledger.filter((record) => !record.waived && holds(issue, record))) {
      const ending = this.#endingOf(record);
      if (ending && !passesOf(filer.report).some((result) => browserOf(result) === record.browser))
        this.#reach('closed once the last browser passed');
      if (ending) this.#reach(`closed since the branch ${ending}`);
      else if (record.id !== issue.id && this.#isShown(record)) continue;
      // The status is a write of its own, so a failure can come in between it and the read before it.
      else if (this.#store.splitWrites && this.#episode.isContested && !records(filer.seen.get(record.id), record))
        record.waived = true;
      else
        this.#require(
          false,
          'closed while failing',
          `${issue.id} by ${filer.report.run.id}, despite ${JSON.stringify(record)}`,
        );
    }
  }

  /** Whether an open issue holds the failure, or is the original of one that does. */
  #isShown(failure) {
    const issues = this.#store.all();
    return issues.some(
      (issue) => isTracked(issue) && holds(issue, failure) && chainFrom(issue, issues).at(-1).status === 'open',
    );
  }

  #endingOf({ scope, branch, caseId, browser, time }) {
    const since = new Date(time).toISOString();
    const passes = [...this.#reports].filter(
      (report) =>
        report.run.scope === scope &&
        report.run.started_at >= since &&
        passesOf(report).some((result) => result.id === caseId && browserOf(result) === browser),
    );
    if (passes.some(({ run }) => run.branch === branch)) return 'passed';
    const onMain = passes.filter(({ run }) => run.branch === 'main');
    if (onMain.some((report) => timeOf(report) - time > 14 * DAY)) return 'went stale';
    return onMain.length > 0 && !this.#project.branches.has(branch) ? 'was deleted' : undefined;
  }

  /** Among rivals an outcome need only be true of the issues as the filer read them after its own writes. */
  #isTrue(outcome, failure, filer) {
    const now = this.#store.all();
    if (this.#fits(outcome, failure, filer.report, now)) return true;
    // The way from a twin to its original is through the list.
    if (filer.faults.has('lag') && outcome.reason === 'closed as a duplicate')
      return now.some((issue) => issue.url === outcome.url && issue.status === 'duplicate');
    if (!this.#episode.isContested) return false;
    const asRead = (which) => now.map((issue) => filer.readings[which](({ id }) => id === issue.id) ?? issue);
    if (['find', 'findLast'].some((which) => this.#fits(outcome, failure, filer.report, asRead(which)))) return true;
    const isOverruled =
      this.#endingOf(failure) ||
      this.#episode.touchedByPerson.some((issue) => issue.url === outcome.url || holds(issue, failure));
    const couldNotLookAgain = filer.faults.has('refusal');
    const isWithOriginal = filer.faults.has('lag') && this.#isShown(failure);
    return (isOverruled || couldNotLookAgain || isWithOriginal) && this.#wasRecorded(failure);
  }

  #wasRecorded({ runId, fingerprint }) {
    return this.#ledger.some((record) => record.runId === runId && record.fingerprint === fingerprint);
  }

  #fits({ action, url, reason = '' }, failure, report, issues) {
    const shown = issues.find((issue) => issue.url === url);
    const holders = issues.filter((issue) => holds(issue, failure) && chainFrom(issue, issues).includes(shown));
    if (holders.length === 0) return false;
    if (action !== 'skipped' || reason.startsWith('counted')) {
      if (shown.marker === undefined) this.#reach("a person's issue is used");
      return shown.status === 'open' && !shown.gone && holders.some((issue) => records(issue, failure));
    }
    // A marker lists runs for the whole issue, so a failure that joined it later passes for filed in all of them.
    if (reason.includes('already filed'))
      return (
        this.#wasRecorded(failure) || holders.some((issue) => records(issue, failure) && this.#grown.has(issue.id))
      );
    if (reason.includes('not planned')) return shown.status === 'not_planned';
    if (reason.includes('duplicate')) return chainFrom(shown, issues).at(-1).status === 'duplicate';
    return shown.status === 'closed' && [shown, ...holders].some(({ id }) => this.#isOlder(report, id, failure));
  }

  #isOlder({ run }, id, { browser }) {
    const fix = this.#fixes.get(id);
    if (!fix) return false;
    if (run.commit === fix.run.commit && !passesOf(fix).some((result) => browserOf(result) === browser)) return false;
    if (run.branch === fix.run.branch && run.started_at < fix.run.started_at) return true;
    if (run.branch === 'main') return false;
    // With no history to ask, having failed before the issue was closed is all that can show a commit to be older.
    const hadFailed = this.#ledger.some((record) => record.id === id && record.commit === run.commit);
    return !this.#project.contains(run.commit, fix.run.commit) || (hadFailed && !this.#project.hasHistory);
  }
}

/** An issue, the one that it duplicates, and so on as far as they exist. */
function chainFrom(issue, issues) {
  const chain = [issue];
  for (;;) {
    const { status, originalId, marker } = chain.at(-1);
    const next = status === 'duplicate' && issues[(originalId ?? marker?.duplicate_of) - 1];
    const isFindable = next && (originalId ? !next.gone : isTracked(chain.at(-1)) && isTracked(next));
    if (!isFindable || chain.includes(next)) return chain;
    chain.push(next);
  }
}
