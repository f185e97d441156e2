// Preloaded into the processes that tests start. Each would spend a fifth of its time compiling Playwright's large
// files, so the first one saves the compiled code beside this file. Node 20 has no such cache of its own.
const { hash } = require('node:crypto');
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const LARGE_FILES = /playwright.*(core|utils|babel)Bundle\.js$/;
const compile = Module.prototype._compile;

Module.prototype._compile = function (source, filename, ...rest) {
  if (!LARGE_FILES.test(filename)) return compile.call(this, source, filename, ...rest);
  const cache = path.join(__dirname, `${hash('sha1', filename)}.cache`);
  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const script = new Script(Module.wrap(source), { filename, cachedData });
  // Only at the end does it include the functions that were compiled on first use.
  process.once('exit', () => {
    if (fs.existsSync(cache)) return;
    fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${cache}.${process.pid}`, cache);
  });
  const { exports } = this;
  const run = script.runInThisContext();
  return run.call(exports, exports, Module.createRequire(filename), this, filename, path.dirname(filename));
};
