import pLimit from "p-limit";

/** Shares the machine among compiles and runs, first come first served. */
export interface Cores {
  readonly count: number;
  use<Result>(task: () => Promise<Result>): Promise<Result>;
  /** Waits until nothing else of ours is running, and keeps it so. */
  useAll<Result>(task: () => Promise<Result>): Promise<Result>;
  hasIdle(): boolean;
}

export function shareCores(count: number): Cores {
  const limit = pLimit(count);
  return {
    count,
    use: (task) => limit(task),
    hasIdle: () => limit.activeCount + limit.pendingCount < count,
    useAll: (task) =>
      new Promise((resolve) => {
        let held = 0;
        let release = (): void => {};
        const released = new Promise<void>((done) => (release = done));
        const hold = (): Promise<void> => {
          if (++held === count) resolve(task().finally(release));
          return released;
        };
        for (let core = 0; core < count; core++) void limit(hold);
      }),
  };
}
