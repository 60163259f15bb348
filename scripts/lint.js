// Checks types, lint rules (the import order among them) and formatting, and reports all three.
import { build, packageFolders, runTool } from './workspace.js';

// The source imports the compiled kernel, so types need a build.
build();
const codes = [
  ...packageFolders().map((folder) => runTool('typescript/bin/tsc', ['-p', folder])),
  runTool('eslint/bin/eslint.js', ['--max-warnings=0', '.']),
  runTool('prettier/bin/prettier.cjs', ['--check', '.']),
];
process.exitCode = Math.max(...codes);
