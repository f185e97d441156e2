// src/index.ts
async function smartClick(page, selector, options = {}) {
  const stack = callerOf(smartClick);
  await (await library()).click({ page, selector, stack }, options);
}
async function smartFill(page, selector, value, options = {}) {
  const stack = callerOf(smartFill);
  await (await library()).fill({ page, selector, stack }, value, options);
}
async function heal(page, selector, options = {}) {
  const stack = callerOf(heal);
  return await (await library()).locate({ page, selector, stack }, options);
}
var loaded;
function library() {
  loaded ??= import("./library.js").then(({ Library }) => new Library(process.env));
  return loaded;
}
function callerOf(entry) {
  const trace = new Error();
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(trace, entry);
  Error.stackTraceLimit = limit;
  return trace.stack ?? "";
}
export {
  heal,
  smartClick,
  smartFill
};
