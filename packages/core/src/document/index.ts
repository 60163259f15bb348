export { examineGrid, findingsOf } from './examine.js';
export { wrongSolutionProblem } from './problems.js';
export type { ExamineOptions, Findings, Problem, Repair, Report, Verdict } from './report.js';
export * from './editing/index.js';
