// Runs in a package's folder before it is packed, so that no tarball holds a missing or old build.
import { relative, sep } from 'node:path';
import { buildForNpm } from './packing.js';
import { root } from './workspace.js';

buildForNpm(relative(root, process.cwd()).replaceAll(sep, '/'));
