import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState } from 'react';

type Attempt = { readonly work: () => Promise<unknown>; readonly name: string };

/** Runs the requests of a part of a page, and keeps why the last one failed. */
export function useAttempt() {
  const client = useQueryClient();
  const mutationKey = [useId()];
  const [problem, setProblem] = useState<string>();
  const dismiss = () => setProblem(undefined);
  const mutation = useMutation({
    mutationKey,
    mutationFn: ({ work }: Attempt) => work(),
    onMutate: dismiss,
    onError: ({ message }) => setProblem(message),
  });

  /** A second tap does not send a request twice. Where buttons send different ones, `request` tells them apart. */
  function attempt(work: Attempt['work'], ...request: unknown[]): void {
    const name = JSON.stringify(request);
    const isUnderWay = client.isMutating({
      mutationKey,
      predicate: ({ state }) => (state.variables as Attempt).name === name,
    });
    if (!isUnderWay) mutation.mutate({ work, name });
  }
  return { attempt, busy: mutation.isPending, problem, dismiss };
}
