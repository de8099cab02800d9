import pLimit from "p-limit";

/** Shares the machine among compiles and runs, first come first served. */
export interface Cores {
  readonly count: number;
  use<Result>(task: () => Promise<Result>): Promise<Result>;
  /** Waits until nothing else of ours is running, and starts nothing else until the task ends. */
  useAll<Result>(task: () => Promise<Result>): Promise<Result>;
  idleCount(): number;
}

export function shareCores(count: number): Cores {
  const limit = pLimit(count);
  let pending = 0;
  return {
    count,
    use(task) {
      pending++;
      return limit(task).finally(() => pending--);
    },
    idleCount: () => count - pending,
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

/** Opening a second box pays only for steps slower than this. */
const WORTH_SHARING_MS = 15;

/** Maps in order, one item at a time, but lets cores with nothing else to do take items too. */
export async function mapOnIdleCores<Item, Result>(
  cores: Cores,
  items: readonly Item[],
  step: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const workers: Promise<void>[] = [];
  const errors: unknown[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < items.length && errors.length === 0) {
      const [index, startedMs] = [next++, performance.now()];
      results[index] = await step(items[index]!);
      const slow = performance.now() - startedMs > WORTH_SHARING_MS;
      if (slow && workers.length < cores.count && cores.idleCount() > 1) addWorker();
    }
  };
  const addWorker = (): number => workers.push(work().catch((error: unknown) => void errors.push(error)));
  addWorker();
  // Every worker ends before an error is passed on, so that none outlives the program's boxes.
  for (const worker of workers) await worker;
  if (errors.length > 0) throw errors[0];
  return results;
}
