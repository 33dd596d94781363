import { useState } from 'react';

/** State that goes back to `initial` whenever `key` changes, without a render that shows the old value. */
export function useFresh<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) setHeld({ key, value: initial });
  return [held.key === key ? held.value : initial, (value) => setHeld({ key, value })];
}
