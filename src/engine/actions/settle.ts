import { settle } from '../../browser/waiting.ts';
import type { PageHandler } from './handler.ts';
export const settleAction: PageHandler<'settle'> = (driver) => settle(driver, 'absence', true);
