import { useEffect } from 'react';
import { useStore } from '../shell/Store.ts';
import { membership } from './membership.ts';

/** Who this browser is, checked with the server when the page opens. */
export function useMe() {
  useEffect(() => void membership.check(), []);
  return useStore(membership);
}
