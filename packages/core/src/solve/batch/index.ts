export { solveBatch, type BatchOptions, type BatchResult } from './solve-batch.js';
