/** Output without the timings that change from run to run. */
export function withoutTimings(output: string): string {
  return output.replace(/\d+\.\d+(?:e-?\d+)?|\d+(?= ?(?:ms|ns|us|毫秒))/g, "");
}
