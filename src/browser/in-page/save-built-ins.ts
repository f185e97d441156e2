// Runs before a page's own scripts, and saves the built-ins that they may replace. See ../built-ins.ts.
import { COPIED, KEPT, SAVED } from '../built-ins.ts';

type Members = Record<string, unknown>;
type Tools = Record<string, (...args: unknown[]) => unknown>;

const globals = globalThis as unknown as Record<string, object>;
const { create, defineProperties, defineProperty, getOwnPropertyDescriptors, getOwnPropertyNames, keys } = Object;

/** A bound constructor still serves `new` and `instanceof`. */
function copyOf(original: object): object {
  return defineProperties(
    typeof original === 'function' ? original.bind(undefined) : {},
    getOwnPropertyDescriptors(original),
  );
}

const methods = ([Array.prototype, String.prototype] as unknown as Members[]).flatMap((owner) =>
  [...getOwnPropertyNames(owner), 'toJSON']
    .filter((name) => name !== 'length')
    .map((name) => ({ owner, name, original: owner[name] })),
);

/** No binding reaches a method such as `[].entries`, so this puts the originals back, until its result is called. */
function restoreMethods(): () => void {
  const replaced: { owner: Members; name: string; ofPage: unknown }[] = [];
  for (const { owner, name, original } of methods) {
    if (owner[name] === original) continue;
    replaced[replaced.length] = { owner, name, ofPage: owner[name] };
    owner[name] = original;
  }
  return () => {
    for (const { owner, name, ofPage } of replaced) owner[name] = ofPage;
  };
}

function withOriginalMethods(work: () => unknown): unknown {
  const undo = restoreMethods();
  try {
    return work();
  } finally {
    undo();
  }
}

function protect(tools: Tools): Tools {
  const wrapped: Tools = {};
  for (const name of keys(tools)) wrapped[name] = (...args) => withOriginalMethods(() => tools[name]?.(...args));
  return wrapped;
}

const saved: Members = Object.assign(create(null), { protect, restoreMethods });
for (const name of KEPT) saved[name] = globals[name];
for (const name of COPIED) saved[name] = copyOf(globals[name] as object);
defineProperty(globalThis, SAVED, { value: saved, configurable: true });
