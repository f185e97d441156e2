import type { BrowserName } from '../../results/report.ts';
import { chromium } from './chromium.ts';
import { firefox } from './firefox.ts';
import type { BrowserKind } from './kind.ts';
import { webkit } from './webkit.ts';

export const BROWSERS: Record<BrowserName, BrowserKind> = { chromium, firefox, webkit };
