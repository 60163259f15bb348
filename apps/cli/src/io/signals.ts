import { createContext, runInContext, type Context } from 'node:vm';
import { errorCode } from '../errors.js';
import type { Host } from '../host.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Cleans up when a signal stops the process. A signal that has a listener waits for the running
 * code to yield, so there are listeners only while there is something to clean up.
 */
export function guardAgainstSignals(self: NodeJS.Process): Pick<Host, 'onAbort' | 'searching'> {
  const cleanUps = new Set<() => void>();
  let context: Context | undefined;
  const cleanUpAll = (): void => cleanUps.forEach((cleanUp) => cleanUp());
  const listen = (method: 'on' | 'off'): void => {
    for (const signal of SIGNALS) self[method](signal, abort);
    self[method]('exit', cleanUpAll);
  };
  const abort = (signal: NodeJS.Signals): void => {
    cleanUpAll();
    listen('off');
    self.kill(self.pid, self.platform === 'win32' ? 'SIGINT' : signal);
  };

  return {
    onAbort(cleanUp) {
      if (cleanUps.size === 0) listen('on');
      cleanUps.add(cleanUp);
      return () => {
        if (cleanUps.delete(cleanUp) && cleanUps.size === 0) listen('off');
      };
    },

    // The usual budget ends within seconds, but another may never. Node can break into running
    // code for SIGINT alone, so the other signals then end the process without cleaning up.
    searching(budget, search) {
      if (budget === undefined || cleanUps.size === 0) return search();
      listen('off');
      try {
        context = Object.assign(context ?? createContext(), { search });
        return runInContext('search()', context, { breakOnSigint: true });
      } catch (error) {
        if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') abort('SIGINT');
        throw error;
      } finally {
        listen('on');
      }
    },
  };
}
