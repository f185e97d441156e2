import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  playwrightDir
} from "./chunk-GM2ZFFAP.js";
import {
  UsageError
} from "./chunk-ANJV6JOS.js";

// src/browser/install.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
var OTHER_WAYS = `Chromium could not be downloaded. Get a browser in one of these ways, then run again:
  - install Google Chrome from https://www.google.com/chrome/
  - on Debian: sudo apt-get update && sudo apt-get install -y chromium
  - set TRACEWIRE_BROWSER_PATH to a Chrome or Chromium program that you already have
  - behind a firewall, set HTTPS_PROXY, or PLAYWRIGHT_DOWNLOAD_HOST to a mirror`;
async function installBrowser(env) {
  const command = [path.join(playwrightDir(), "cli.js"), "install", "chromium", "--no-shell"];
  const installer = spawn(process.execPath, command, {
    env: { ...env, PLAYWRIGHT_SKIP_BROWSER_GC: "1" },
    stdio: ["ignore", "inherit", "inherit"]
  });
  const [exitCode] = await once(installer, "close");
  if (exitCode !== 0) throw new UsageError(OTHER_WAYS);
}

export {
  installBrowser
};
