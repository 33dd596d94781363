import { useSyncExternalStore } from 'react';

const PREFIX = 'narhall:preference:';

/** A small setting kept in this browser. Where storage is blocked it lasts until the page closes. */
export interface Preference<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** A stored value of another type than `otherwise` is ignored. */
export function preference<Value>(name: string, otherwise: Value): Preference<Value> {
  const listeners = new Set<() => void>();
  let value = stored(name, otherwise);
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        localStorage.setItem(PREFIX + name, JSON.stringify(next));
      } catch {
        // Blocked storage is reported where it matters: when a game cannot be saved.
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<Value>(setting: Preference<Value>): [Value, (value: Value) => void] {
  return [useSyncExternalStore(setting.subscribe, setting.get), setting.set];
}

function stored<Value>(name: string, otherwise: Value): Value {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    const alike = typeof value === typeof otherwise && Array.isArray(value) === Array.isArray(otherwise);
    return value !== null && alike ? value : otherwise;
  } catch {
    return otherwise;
  }
}
