import { Command, InvalidArgumentError } from 'commander';

const DEFAULT_PORT = 8080;
const HIGHEST_PORT = 65535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the app and online play')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
    .option('--data <folder>', 'where the SQLite file is kept')
    .addHelpText('after', '\nExample:\n  narhall serve --host 0.0.0.0 --port 8080')
    .action(async (options: { host: string; port: number }) => {
      const { startServer } = await import('../server/server.ts');
      const server = await startServer(options);
      console.log(`Narhall is at ${server.url}`);
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
    });
}
