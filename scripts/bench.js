import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, root } from './workspace.js';

build(['apps/cli', 'packages/bench']);
process.chdir(process.env.INIT_CWD ?? '.');
createRequire(import.meta.url)(join(root, 'packages/bench/dist/bench.cjs'));
