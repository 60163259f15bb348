/** The `answerLabel` of a puzzle that has no single answer to print, by its verdict. */
export const ANSWER_LABELS = {
  multiple: 'Several solutions',
  none: 'No solution',
  conflict: 'No solution',
  undecided: 'Undecided',
} as const;
