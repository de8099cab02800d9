/** A student's result before lateness and overrides. */
export const scored = (differences = {}) => ({
  id: "007",
  name: null,
  status: "graded",
  score: 80,
  maxScore: 100,
  hold: null,
  flags: [],
  cases: [],
  adjustments: [],
  lmsKeys: {},
  submittedAt: null,
  markedLate: false,
  sourceHash: "aaaaaaaaaa",
  ...differences,
});
