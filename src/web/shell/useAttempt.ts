import { useState } from 'react';
import { messageOf } from '../../core/errors.ts';

/** Runs one request at a time for a part of a page, and keeps why the last one failed. */
export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    setState(
      await work().then(
        () => ({}),
        (error) => ({ problem: messageOf(error) }),
      ),
    );
  }
  return { ...state, attempt };
}
