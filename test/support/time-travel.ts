import { newEmbedded } from './databases.js';
import { useService } from './service.js';
import { stopSharedRun } from './shared-service.native.js';
import { comeBack, TimeTravelModule } from './time-travel.native.js';

export { now, skipTo, travelTo } from './time-travel.native.js';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A service whose time a suite can put forward. A Postgres server's cannot be, so it is always embedded. */
export function useTravellingService(settings = {}, imports = []) {
  beforeAll(async () => {
    await stopSharedRun();
    Object.assign(service.settings, newEmbedded());
  });
  const service = useService(settings, { imports: [TimeTravelModule, ...imports] });
  afterAll(comeBack);
  return service;
}
