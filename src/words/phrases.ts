/** A mistake's name, and what to try next. */
export interface Advice {
  readonly title: string;
  readonly hint: string;
}

/** A bad step. Cells are written as the student writes them. */
export interface StepFacts {
  readonly cell: string;
  /** Null for the route's first cell. */
  readonly before: string | null;
  readonly entry: string;
  /** Null when any border cell is an exit. */
  readonly exit: string | null;
}

/** An English count with its noun. */
export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** At most two decimals, and no trailing zeros. */
export function decimal(value: number): string {
  return String(toHundredths(value));
}

export function outOf(points: number, maxPoints: number): string {
  return `${decimal(points)} / ${decimal(maxPoints)}`;
}
