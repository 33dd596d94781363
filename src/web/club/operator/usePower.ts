import { fetchAsPlayer, useKey } from '../../api/account.ts';
import type { RequestOptions } from '../../api/http.ts';
import { queryClient } from '../../api/queries.ts';
import { useAttempt } from '../../browser/useAttempt.ts';

/** Sends an operator's request, and then reads again all that the page shows, since any of it may have changed. */
export function usePower() {
  const { attempt, problem } = useAttempt();
  function exercise<Answer>(path: string, options: RequestOptions, then?: (answer: Answer) => void): void {
    async function send() {
      const answer = await fetchAsPlayer<Answer>(`operator/${path}`, options);
      then?.(answer);
      void queryClient.invalidateQueries();
    }
    attempt(send, path, options);
  }
  return { exercise, problem, token: useKey()?.token };
}
