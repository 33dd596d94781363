import type { AddressInfo } from 'node:net';
import fastify from 'fastify';
import { ownAddress } from './address.ts';
import { servePages } from './pages.ts';

export async function startServer({ host, port }: { host: string; port: number }) {
  const app = fastify();
  await servePages(app);
  app.get('/api/health', async () => ({ ok: true }));
  try {
    await app.listen({ host, port });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is already in use. Choose another with --port.`);
  }
  return { url: ownAddress(host, (app.server.address() as AddressInfo).port), close: () => app.close() };
}
