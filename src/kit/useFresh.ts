import { useMemo, useState } from 'react';

/** State that goes back to `initial` whenever `key` changes, within the same render. */
export function useFresh<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of key is a new start, even to an earlier key
  const start = useMemo(() => ({ initial }), [key]);
  const [held, setHeld] = useState({ start, value: initial });
  return [held.start === start ? held.value : start.initial, (value) => setHeld({ start, value })];
}
