// How much of a suite's device each browser can emulate.
import type { BrowserName } from '../results/report.ts';
import type { Device } from '../suite/types.ts';

/** A stock Firefox accepts the options for touch and then drops every tap. */
export function deviceOptions(device: Device | undefined, browser: string | undefined): Partial<Device['options']> {
  return device && browser === 'firefox'
    ? { ...device.options, isMobile: false, hasTouch: false }
    : { ...device?.options };
}

export function deviceWarning(device: Device | undefined, browser: BrowserName): string | undefined {
  if (!device?.options.hasTouch || deviceOptions(device, browser).hasTouch) return undefined;
  return `in ${browser}, '${device.name}' has its size, scale and user agent, but no touch and no mobile layout; steps use the mouse`;
}
