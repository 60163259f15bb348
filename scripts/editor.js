// Usage: editor.js test|package [ARGUMENT...]
// Builds the VS Code extension, then runs a script that needs the installed packages.
import { build } from './workspace.js';

const SCRIPTS = { test: 'test/harness/run.js', package: 'scripts/package.js' };

const [task] = process.argv.splice(2, 1);
build(['apps/vscode']);
await import(`../apps/vscode/${SCRIPTS[task]}`);
