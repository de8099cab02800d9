/** What the task gives, and this process's CPU time for it. */
export async function withCpuTime<Result>(task: () => Result | Promise<Result>): Promise<[Result, cpuMs: number]> {
  const before = process.cpuUsage();
  const result = await task();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
