// The suite's keys that shape a browser context.
import type { Suite } from '../../suite/types.ts';
import { call, list, literal, object } from './code.ts';

function optionsOf(suite: Suite): Record<string, string | undefined> {
  const { locale, timezone, device, viewport, colorScheme, permissions, geolocation: place } = suite;
  return {
    locale: locale && literal(locale),
    timezoneId: timezone && literal(timezone),
    viewport: viewport && object({ width: String(viewport.width), height: String(viewport.height) }),
    userAgent: device && literal(device.options.userAgent),
    deviceScaleFactor: device && String(device.options.deviceScaleFactor),
    isMobile: device?.options.isMobile ? "({ browserName }, use) => use(browserName !== 'firefox')" : undefined,
    hasTouch: device?.options.hasTouch ? 'true' : undefined,
    colorScheme: colorScheme && literal(colorScheme),
    permissions: permissions.length > 0 ? list(permissions.map(literal)) : undefined,
    geolocation: place && object({ latitude: String(place.latitude), longitude: String(place.longitude) }),
  };
}

/** The argument of `test.use`, if the suite needs one. */
export function contextOptionsCode(suite: Suite): string | undefined {
  const options = optionsOf(suite);
  return Object.values(options).some(Boolean) ? object(options) : undefined;
}

export function clockCode({ clock }: Suite): string[] {
  return clock ? [`await ${call('startClock', 'context', literal(clock))};`] : [];
}

/** In a test, a setup runs in the context that the suite then goes on in. */
export function setupWarnings(setup: Suite, suite: Suite): string[] {
  const [its = {}, shared = {}] = [setup, suite].map(
    (one): Record<string, string | undefined> => ({ ...optionsOf(one), clock: one.clock }),
  );
  const lost = Object.keys(its).filter((key) => its[key] && its[key] !== shared[key]);
  return lost.map((key) => `${setup.file}: the test runs this setup with the ${key} of ${suite.file}, not its own`);
}
