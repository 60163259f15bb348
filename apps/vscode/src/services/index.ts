import type { WorkerPool } from '../worker/pool.js';
import type { PrintTasks } from '../worker/print.js';
import type { SearchTasks } from '../worker/search.js';
import type { Checker } from './checker.js';
import type { Overlays } from './overlays.js';
import type { Views } from './views.js';

/** What the features share. */
export interface Services {
  readonly workers: WorkerPool<SearchTasks>;
  readonly printers: WorkerPool<PrintTasks>;
  readonly checker: Checker;
  readonly overlays: Overlays;
  readonly views: Views;
}
