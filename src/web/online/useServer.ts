import { useEffect, useState } from 'react';
import type { ServerInfo } from '../../core/protocol.ts';
import { ask, Refused } from './api.ts';

type Server = ServerInfo | 'asking' | 'unavailable';

/** Spares each new page a moment of not knowing. */
let lastKnown: Server = 'asking';

/** What the server says of itself. On a static host, or with no network, there is none. */
export function useServer(): Server {
  const [server, setServer] = useState(lastKnown);
  useEffect(() => {
    const learn = (found: Server) => {
      lastKnown = found;
      setServer(found);
    };
    const find = () =>
      ask<ServerInfo>('server').then(learn, (error) => error instanceof Refused || learn('unavailable'));
    find();
    window.addEventListener('online', find);
    return () => window.removeEventListener('online', find);
  }, []);
  return server;
}
