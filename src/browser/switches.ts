/**
 * Chromium heeds only the last --disable-features, so Playwright's own list is repeated. A test keeps the two in step.
 */
const DISABLED_BY_PLAYWRIGHT = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'msForceBrowserSignIn',
  'msEdgeUpdateLaunchServicesPreferredVersion',
];

/** Each session would otherwise load two hidden pages for an address bar that no one uses. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

export function launchSwitches(headed: boolean): string[] {
  // A CI machine has no graphics card, and drawing directly is much faster than through an emulated one. WebGL still
  // works.
  const drawing = headed || process.platform !== 'linux' ? [] : ['--disable-gpu-compositing'];
  return [`--disable-features=${[...DISABLED_BY_PLAYWRIGHT, ...ADDRESS_BAR].join(',')}`, ...drawing];
}
