import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isHttpUrl
} from "./chunk-MDO2HUDE.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  CONFIG_FILE
} from "./chunk-TYIA2QQ5.js";
import {
  UsageError,
  messageOf
} from "./chunk-TE5HYZ7L.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/apps/cli/init.ts
var import_yaml = __toESM(require_dist(), 1);
import fs from "node:fs/promises";
import path from "node:path";
var SUITE_FILE = "tests/smoke.tripwire.yaml";
var WORKFLOW_FILE = ".github/workflows/tracewire.yml";
var WORKFLOW = `name: Tracewire

on: deployment_status

permissions:
  contents: read
  issues: write
  checks: write
  pull-requests: write

jobs:
  test:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # OWNER is the account or organisation that holds your copy of Tracewire.
      - uses: OWNER/tracewire@main
        with:
          suite: tests
      - uses: actions/upload-artifact@v6
        if: \${{ !cancelled() }}
        with:
          name: tracewire
          path: artifacts
`;
function firstSuite(baseUrl) {
  return `suite: Smoke
base_url: ${(0, import_yaml.stringify)(baseUrl, { lineWidth: 0 }).trim()}
cases:
  - id: home
    title: The home page loads
    tags: [smoke]
    steps:
      - Open /
      # Go on as you would tell a person:
      # - Click 'Sign in'
      # - Type 'kettle' into Search
      # - Expect 'Results'
    expect:
      - { id: requests, assert: no request fails, check: { kind: no_failed_requests } }
      - { id: console, assert: the console shows no errors, check: { kind: no_console_errors } }
`;
}
function firstConfig(baseUrl) {
  return `# yaml-language-server: $schema=node_modules/tracewire/dist/config.schema.json
suites: [tests]

# To have Tracewire start your app, and look for the cause of a failure in its output:
# web_server:
#   command: npm run dev
#   url: ${new URL(baseUrl).href}

# Each flag of "tracewire run" is a key too:
# retries: 1
`;
}
async function init({ baseUrl = "http://localhost:3000" }) {
  if (!isHttpUrl(baseUrl)) {
    throw new UsageError(`base-url is '${baseUrl}'; expected an address such as http://localhost:3000`);
  }
  await create(SUITE_FILE, firstSuite(baseUrl));
  await create(CONFIG_FILE, firstConfig(baseUrl));
  if (await create(WORKFLOW_FILE, WORKFLOW)) {
    console.log("  In it, replace OWNER with the account that holds your copy of Tracewire.");
  }
  console.log(`
Start your app, then run:
  tracewire run ${SUITE_FILE}`);
}
async function create(file, content) {
  try {
    await fs.mkdir(path.dirname(file), { recursive: true });
    await fs.writeFile(file, content, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error;
    if (code !== "EEXIST" || syscall !== "open") throw new UsageError(`Could not write ${file}: ${messageOf(error)}`);
    console.log(`Kept ${file}, which already exists`);
    return false;
  }
  console.log(`Created ${file}`);
  return true;
}
export {
  init
};
