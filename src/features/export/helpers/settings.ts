// The settings at the top of an exported test. What is only declared here is written for each suite by ../spec.ts.

import { expect as baseExpect } from '@playwright/test';

export const TIMEOUT = stepTimeout();

export let expect = baseExpect.configure({ timeout: TIMEOUT });

export function configureExpect(timeout: number): void {
  expect = baseExpect.configure({ timeout });
}

export declare const baseUrl: () => string;

export declare const ownAddresses: () => string[];

export declare const ignoredRequests: () => string[];

export declare const vars: Record<string, string>;

function stepTimeout(): number {
  const timeout = Number(process.env.STEP_TIMEOUT || 10) * 1000;
  if (!(timeout > 0)) throw new Error('STEP_TIMEOUT must be a number of seconds above 0');
  return timeout;
}
