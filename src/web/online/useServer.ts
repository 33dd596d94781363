import { useEffect, useState } from 'react';
import type { ServerInfo } from '../../core/protocol.ts';
import { ask, Refused } from './api.ts';

/** What the server says of itself. On a static host, or with no network, there is none. */
export function useServer(): ServerInfo | 'asking' | 'unavailable' {
  const [server, setServer] = useState<ServerInfo | 'asking' | 'unavailable'>('asking');
  useEffect(() => {
    const find = () =>
      ask<ServerInfo>('server').then(
        setServer,
        (error) => error instanceof Refused || setServer('unavailable'),
      );
    find();
    window.addEventListener('online', find);
    return () => window.removeEventListener('online', find);
  }, []);
  return server;
}
