import { useEffect, useState } from 'react';
import { SECOND } from '../../core/clock.ts';
import { messageOf } from '../../core/errors.ts';
import { ask } from '../online/api.ts';

const ASK_AGAIN_MS = 15 * SECOND;

interface Asked<Answer> {
  readonly answer?: Answer;
  readonly problem?: string;
}

/** The server's answer, kept fresh while the page is in sight. A null path asks nothing. */
export function useAnswer<Answer>(path: string | null, token?: string): Asked<Answer> {
  const question = `${path} ${token}`;
  const [asked, setAsked] = useState<Asked<Answer> & { question?: string }>({});
  useEffect(() => {
    if (path === null) return;
    const asking = new AbortController();
    const { signal } = asking;
    const refresh = () =>
      ask<Answer>(path, { token }).then(
        (answer) => signal.aborted || setAsked({ question, answer }),
        (error) =>
          signal.aborted ||
          setAsked((old) => ({ ...(old.question === question && old), question, problem: messageOf(error) })),
      );
    const refreshInSight = () => document.hidden || refresh();
    refresh();
    const timer = setInterval(refreshInSight, ASK_AGAIN_MS);
    document.addEventListener('visibilitychange', refreshInSight, { signal });
    return () => {
      asking.abort();
      clearInterval(timer);
    };
  }, [path, token, question]);
  return asked.question === question ? asked : {};
}
