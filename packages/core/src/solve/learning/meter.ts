/**
 * The work done so far, shared by the parts of the learner. Each step is charged about as many
 * units as the cells that the backtracker looks at in the same time.
 */
export interface Meter {
  work: number;
}
