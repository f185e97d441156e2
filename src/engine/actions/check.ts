import { stopFor } from '../../browser/stop.ts';
import { verify } from '../checks/verify.ts';
import type { PageHandler } from './handler.ts';
export const checkAction: PageHandler<'check'> = async (driver, { check }) => {
  const [miss] = await verify(driver, [check]);
  if (miss) throw stopFor(miss);
};
