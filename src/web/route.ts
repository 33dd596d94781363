import { useSyncExternalStore } from 'react';

/** Pages are addressed after the `#`, so the app needs nothing from its host but files. */
export function href(...parts: readonly (string | number)[]): string {
  return `#/${parts.join('/')}`;
}

export function go(...parts: readonly (string | number)[]): void {
  location.hash = href(...parts);
}

/** Like `go`, but Back skips the page being left. */
export function goInstead(...parts: readonly (string | number)[]): void {
  location.replace(href(...parts));
}

export function partsOf(hash: string): string[] {
  return hash.replace(/^#\/?/, '').split('/');
}

function onRouteChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export function useRoute(): string[] {
  return partsOf(useSyncExternalStore(onRouteChange, () => location.hash));
}
