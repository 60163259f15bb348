// Usage: count-tests.js FOLDER [FAILED_STEP...]
// Adds up the JSON test reports in FOLDER. A step that failed with no failing test to show for it
// (a build or the linter) counts as one failure.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...failedSteps] = process.argv.slice(2);
const reports = readdirSync(folder).map((name) =>
  JSON.parse(readFileSync(join(folder, name), 'utf8')),
);
const sum = (field) => reports.reduce((total, report) => total + (report[field] ?? 0), 0);

const explained = reports.filter((report) => report.numFailedTests > 0).length;
const failed = sum('numFailedTests') + Math.max(0, failedSteps.length - explained);
const skipped = sum('numPendingTests');

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(
  `${sum('numPassedTests')} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
process.exitCode = failed > 0 ? 1 : 0;
