/**
 * Runs actors one at a time. Each awaits `turn()` before whatever others can see, and `choose` says which of the waiting
 * goes next. `die()` never returns, so a killed filer runs none of its error handling.
 */
export function interleave(actors, choose) {
  return new Promise((resolve, reject) => {
    const waiting = [];
    const next = () => (waiting.length > 0 ? waiting.splice(choose(waiting.length), 1)[0]() : resolve());
    const turn = () =>
      new Promise((resume) => {
        waiting.push(resume);
        next();
      });
    const die = () => new Promise(next);
    for (const actor of actors) waiting.push(() => actor({ turn, die }).then(next, reject));
    next();
  });
}
