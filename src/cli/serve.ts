import { isIP } from 'node:net';
import { Command, InvalidArgumentError, Option } from 'commander';
import { MINUTE, SECOND } from '../core/clock.ts';
import type { RunningServer } from '../server/server.ts';
import { example, wholeNumber } from './options.ts';
import { print, warn } from './output.ts';
import { loadWithSmallHeap } from './server-heap.ts';

const DEFAULT_PORT = 8080;
const HIGHEST_PORT = 65535;
const CLAIM_MINUTES = 15;
const IDLE_SECONDS = 30;
const COMPUTER_SEATS = { server: 400, address: 100, most: 1_000_000 };
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly claimAfter: number;
  readonly arriveWithin?: number;
  readonly unloadAfter: number;
  readonly computerSeats: number;
  readonly computerSeatsPerAddress: number;
}

function positiveNumber(text: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

function webAddress(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw new InvalidArgumentError('It must be a whole address, such as https://games.example.org.');
}

function proxyAddresses(text: string): string {
  const isProxy = (part: string) => PROXY_RANGES.includes(part) || isIP(part.replace(/\/\d+$/, '')) !== 0;
  if (text.split(',').every((part) => isProxy(part.trim()))) return text;
  throw new InvalidArgumentError("It must list the proxies' addresses, such as 127.0.0.1 or 10.0.0.0/8.");
}

export function serveCommand(): Command {
  return new Command('serve')
    .summary('serve the app and online play')
    .description('Serve the app, and tables that friends can join by a link.')
    .option(
      '--port <n>',
      'the port to listen on; 0 picks a free one',
      wholeNumber(0, HIGHEST_PORT),
      DEFAULT_PORT,
    )
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
    .option('--data <folder>', "where the SQLite file is kept (default: the user's data folder)")
    .addOption(
      new Option('--database <url>', 'a postgres:// URL to use instead of SQLite').env('NARHALL_DATABASE'),
    )
    .option('--public-url <url>', 'the address that invitations should use', webAddress)
    .option(
      '--trust-proxy <addresses>',
      'believe the X-Forwarded headers from these addresses',
      proxyAddresses,
    )
    .option(
      '--claim-after <minutes>',
      'when a table without a clock counts as abandoned',
      positiveNumber,
      CLAIM_MINUTES,
    )
    .option(
      '--arrive-within <minutes>',
      'how long a game with a clock waits for its players, and a rematch for an answer (default: 2)',
      positiveNumber,
    )
    .option(
      '--computer-seats <n>',
      'how many computer seats may be in play at once',
      wholeNumber(0, COMPUTER_SEATS.most),
      COMPUTER_SEATS.server,
    )
    .option(
      '--computer-seats-per-address <n>',
      'how many of them one visitor may have',
      wholeNumber(0, COMPUTER_SEATS.most),
      COMPUTER_SEATS.address,
    )
    .option(
      '--unload-after <seconds>',
      'when a table that nobody watches leaves memory',
      positiveNumber,
      IDLE_SECONDS,
    )
    .addHelpText(
      'after',
      example(
        'narhall serve --host 0.0.0.0',
        'narhall serve --public-url https://games.example.org --trust-proxy 127.0.0.1',
      ),
    )
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const { startServer } = await loadWithSmallHeap(() => import('../server/server.ts'));
  const rateLimits = process.env.NARHALL_RATE_LIMITS !== 'off';
  const operatorKey = process.env.NARHALL_OPERATOR_KEY?.trim();
  if (operatorKey && /[^!-~]/.test(operatorKey))
    throw new Error(
      'NARHALL_OPERATOR_KEY is sent as a token, so it can have only ASCII characters and no spaces.',
    );
  // A full disk may hold the log too, and must not end the server that way.
  process.stderr.on('error', () => {});
  const server = await startServer({
    ...flags,
    operatorKey,
    claimAfter: Math.round(flags.claimAfter * MINUTE),
    arriveWithin: flags.arriveWithin && Math.round(flags.arriveWithin * MINUTE),
    idleAfter: flags.unloadAfter * SECOND,
    rateLimits,
    computerSeatsPerAddress: rateLimits ? flags.computerSeatsPerAddress : Number.POSITIVE_INFINITY,
  });
  closeOnSignal(server);

  const { base, localOnly } = server.invitations;
  const reach = localOnly
    ? 'Only this machine can reach it. To let other devices on your network in, add --host 0.0.0.0.'
    : `Invitations use ${base}`;
  const lines = [`Narhall is at ${server.url}`, reach, `Games are kept in ${server.storage}`];
  if (server.operatorCode)
    lines.push(
      `To become the club's operator, open this link. It works once, within a day:\n  ${base}/#/operator/${server.operatorCode}`,
    );
  await print(lines.join('\n'));
}

/** npm passes a terminal's Ctrl-C on as well, so a second signal must not cut the first one's work short. */
function closeOnSignal(server: RunningServer): void {
  new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
    .then(() => server.close())
    .catch((error: Error) => {
      warn(error.message);
      process.exit(1);
    });
}
