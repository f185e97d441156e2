"use strict";

// packages/playwright-core/src/server/electron/loader.ts
var import_electron = require("electron");

// packages/playwright-core/src/server/chromium/chromiumSwitches.ts
var disabledFeatures = [
  // See https://github.com/microsoft/playwright/issues/14047
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  // Keep HTTP navigations and routes on HTTP, including with HTTPS-First balanced mode.
  // See https://github.com/microsoft/playwright/issues/43871
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  // Hides the Lens feature in the URL address bar. Its not working in unofficial builds.
  "LensOverlay",
  // See https://github.com/microsoft/playwright/pull/8162
  "MediaRouter",
  // See https://github.com/microsoft/playwright/issues/28023
  "PaintHolding",
  // Fullscreen should work with emulated focus, without bringing the page to front.
  // See https://github.com/microsoft/playwright/issues/44288
  // See https://issues.chromium.org/issues/589825018
  "SuppressFullscreenFromUnfocusedView",
  // See https://github.com/microsoft/playwright/issues/32230
  "ThirdPartyStoragePartitioning",
  // Chromium 155 aborts preflighted cross-origin redirects with net::ERR_ABORTED while
  // Fetch interception is enabled. See https://github.com/microsoft/playwright/issues/43242
  "AvoidCorsURLLoaderRestartOnRedirect",
  // Avoids intermittent ERR_NO_BUFFER_SPACE failures on Windows (https://crbug.com/572515601).
  "TcpPortRandomizationWin",
  // Prevents downloading optimization hints on startup.
  "OptimizationHints",
  // Prevents network time queries to clients2.google.com on startup.
  "NetworkTimeServiceQuerying",
  // Prevents AI Mode eligibility requests to www.google.com on startup.
  "AimEnabled",
  // Prevents preconnects to the default search engine (www.google.com) on startup.
  // See https://github.com/microsoft/playwright/issues/42910
  "PreconnectToSearch",
  // Disables forced sign-in in Edge.
  "msForceBrowserSignIn",
  // Disables updating the preferred version in LaunchServices preferences on mac.
  "msEdgeUpdateLaunchServicesPreferredVersion"
].filter(Boolean);
var enabledFeatures = () => [
  process.env.PLAYWRIGHT_LEGACY_SCREENSHOT ? "" : "CDPScreenshotNewSurface",
  // Prevents /ListAccounts requests to accounts.google.com on startup.
  // See https://github.com/microsoft/playwright/issues/42910 and https://issues.chromium.org/565837024
  "SkipListAccountsWithoutGaiaCookies"
].filter(Boolean);
var chromiumSwitches = (options) => [
  "--disable-field-trial-config",
  // https://source.chromium.org/chromium/chromium/src/+/main:testing/variations/README.md
  "--disable-background-networking",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-back-forward-cache",
  // Avoids surprises like main request not being intercepted during page.goBack().
  "--disable-breakpad",
  "--disable-component-extensions-with-background-pages",
  "--disable-component-update",
  // Avoids unneeded network activity after startup.
  "--no-default-browser-check",
  "--disable-default-apps",
  "--disable-dev-shm-usage",
  "--disable-edgeupdater",
  // Disables Edge-specific updater on mac.
  "--disable-extensions",
  "--disable-features=" + disabledFeatures.join(","),
  "--enable-features=" + enabledFeatures().join(","),
  "--allow-pre-commit-input",
  "--disable-hang-monitor",
  "--disable-ipc-flooding-protection",
  "--disable-popup-blocking",
  "--disable-prompt-on-repost",
  "--disable-renderer-backgrounding",
  "--disable-updater-scheduler",
  // Prevents Edge-specific updater from being launched when Edge is launched on mac.
  "--force-color-profile=srgb",
  "--metrics-recording-only",
  // Skip the on-device model performance benchmark, as Chrome for Testing does.
  // See https://github.com/microsoft/playwright/issues/43992
  "--optimization-guide-performance-class=8",
  "--no-first-run",
  "--password-store=basic",
  "--use-mock-keychain",
  // See https://chromium-review.googlesource.com/c/chromium/src/+/2436773
  "--no-service-autorun",
  // https://chromium-review.googlesource.com/c/chromium/src/+/4853540
  "--disable-search-engine-choice-screen",
  // https://issues.chromium.org/41491762
  "--unsafely-disable-devtools-self-xss-warnings",
  // See https://issues.chromium.org/issues/40277080
  "--enable-unsafe-swiftshader",
  // Edge can potentially restart on Windows (msRelaunchNoCompatLayer) which looses its file descriptors (stdout/stderr) and CDP (3/4). Disable until fixed upstream.
  "--edge-skip-compat-layer-relaunch",
  // Chrome for Testing enables the stack sampling profiler, which crashes the browser on Windows
  // when it unwinds the main thread. See https://github.com/microsoft/playwright/issues/43327
  "--disable-stack-profiler",
  // This disables Chrome for Testing infobar that is visible in the persistent context.
  // The switch is ignored everywhere else, including Chromium/Chrome/Edge.
  "--disable-infobars",
  // Prevents the "three dots" menu crash in IdentityManager::HasPrimaryAccount for ephemeral contexts.
  options?.android ? "" : "--disable-sync",
  // Prevents relaunching as non-admin when started from an elevated process on Windows.
  // See https://issues.chromium.org/u/1/issues/435410220
  "--do-not-de-elevate"
].filter(Boolean);

// packages/playwright-core/src/server/electron/loader.ts
process.argv.splice(1, process.argv.indexOf("--remote-debugging-port=0"));
for (const arg of chromiumSwitches()) {
  const match = arg.match(/--([^=]*)=?(.*)/);
  import_electron.app.commandLine.appendSwitch(match[1], match[2]);
}
var originalWhenReady = import_electron.app.whenReady();
var originalEmit = import_electron.app.emit.bind(import_electron.app);
var readyEventArgs;
import_electron.app.emit = (event, ...args) => {
  if (event === "ready") {
    readyEventArgs = args;
    return import_electron.app.listenerCount("ready") > 0;
  }
  return originalEmit(event, ...args);
};
var isReady = false;
var whenReadyCallback;
var whenReadyPromise = new Promise((f) => whenReadyCallback = f);
import_electron.app.isReady = () => isReady;
import_electron.app.whenReady = () => whenReadyPromise;
globalThis.__playwright_run = async () => {
  const event = await originalWhenReady;
  isReady = true;
  whenReadyCallback(event);
  originalEmit("ready", ...readyEventArgs);
};
