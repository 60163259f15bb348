import { build, runTool } from './workspace.js';

build();
process.exitCode = runTool('vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
