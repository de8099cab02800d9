import { useEffect, useState } from "preact/hooks";

type Query = Readonly<Record<string, string | number>>;

/** Relative, so that it keeps the secret in the page's own address. */
export const addressOf = (route: string, query: Query): string =>
  `${route}?${new URLSearchParams(query as Record<string, string>)}`;

/** A refusal is thrown with the server's sentence. */
export async function ask<Answer>(route: string, query: Query, body?: object): Promise<Answer> {
  const response = await fetch(addressOf(route, query), body && { method: "POST", body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.problem);
  return answer;
}

/** Asks again when the query changes, and gives the last answer meanwhile. */
export function useAnswer<Answer>(route: string, query: Query | null): { answer?: Answer; problem?: string } {
  const [state, setState] = useState<{ answer?: Answer; problem?: string }>({});
  useEffect(() => {
    let isWanted = true;
    if (query) {
      ask<Answer>(route, query).then(
        (answer) => isWanted && setState({ answer }),
        (error: Error) => isWanted && setState({ problem: error.message }),
      );
    }
    return () => void (isWanted = false);
  }, [JSON.stringify(query)]);
  return state;
}
