// Usage: save-bytecode.js ARGUMENT...
// Runs the built command once and saves the bytecode of all that has run, for src/launch.ts.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { script } = createRequire(import.meta.url)('../dist/sudoku.cjs');
process.on('exit', () => writeFileSync('dist/main.bytecode', script.createCachedData()));
