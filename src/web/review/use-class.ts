// The page's copy of the class. It follows the server, and so other tabs and edits by hand.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Row, Update } from "../../review/protocol.ts";
import { ask } from "./api.ts";

export interface ClassState extends Omit<Update, "rows" | "isWhole"> {
  readonly rows: ReadonlyMap<string, Row>;
}

interface LiveClass {
  readonly state: ClassState | null;
  readonly isOffline: boolean;
  /** Posts a change, and gives the answer with the class as it then is. */
  readonly send: <Answer>(route: string, body: object) => Promise<Answer & { state: ClassState }>;
}

const POLL_MS = 700;

export function useClass(): LiveClass {
  const latest = useRef<ClassState | null>(null);
  const [state, setState] = useState<ClassState | null>(null);
  const [isOffline, setOffline] = useState(false);
  const since = (): { since: number } => ({ since: latest.current?.version ?? 0 });

  function apply({ rows: changed, isWhole, ...rest }: Update): ClassState {
    const old = latest.current;
    const isSame = old?.version === rest.version && old.isWriting === rest.isWriting && old.problem === rest.problem;
    if (old && (isSame || rest.version < old.version)) return old;
    const rows = new Map(isWhole ? [] : old?.rows);
    for (const row of changed) rows.set(row.id, row);
    setState((latest.current = { ...rest, rows }));
    return latest.current;
  }

  useEffect(() => {
    async function poll(): Promise<void> {
      const update = await ask<Update>("update", since()).catch(() => null);
      setOffline(!update);
      if (update) apply(update);
      setTimeout(poll, POLL_MS);
    }
    void poll();
  }, []);

  async function send<Answer>(route: string, body: object): Promise<Answer & { state: ClassState }> {
    const answer = await ask<Answer & { update: Update }>(route, since(), body);
    return { ...answer, state: apply(answer.update) };
  }
  return { state, isOffline, send };
}
