import { parentPort } from 'node:worker_threads';
import { buffersOf, runTask, type TaskRequest } from './tasks.js';

// Answers requests in the order in which they come. An exception ends the thread, and the run.
parentPort?.on('message', (request: TaskRequest) => {
  const result = runTask(request);
  parentPort?.postMessage(result, buffersOf(result));
});
