export { DEFAULT_BUDGET } from './budget.js';
export * from './enumerate.js';
export * from './outcome.js';
export * from './solve.js';
