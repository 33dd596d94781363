import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/**
 * Runs the built `narhall serve` on a free loopback port, with a temporary data folder unless given one.
 * `stop` drains it and removes that folder. `kill` is `kill -9` unless given a signal, and keeps the folder.
 * `restart` brings it back on the same port and data, draining it first if it is still running.
 */
export async function startServer({ args = [], env = {}, port = 0, data = undefined } = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'narhall-data-'));
  let child = null;
  let output = '';

  function launch() {
    const flags = ['--port', String(server.port), '--data', folder, ...args];
    child = spawn(process.execPath, [PROGRAM, 'serve', ...flags], { env: { ...process.env, ...env } });
    const from = output.length;
    return new Promise((resolve, reject) => {
      const read = (chunk) => {
        output += chunk;
        const found = /Narhall is at (http:\S+)\n/.exec(output.slice(from));
        if (!found) return;
        resolve(
          Object.assign(server, { url: found[1], port: Number(new URL(found[1]).port), pid: child.pid }),
        );
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('close', (code) => reject(new Error(`The server ended with ${code}: ${output.slice(from)}`)));
    });
  }

  const server = {
    url: '',
    port,
    pid: 0,
    data: folder,
    /** All that it has printed. */
    output: () => output,
    /** Resolves to the exit code. */
    async kill(signal = 'SIGKILL') {
      if (child.exitCode === null && child.signalCode === null) {
        child.kill(signal);
        await once(child, 'exit');
      }
      return child.exitCode;
    },
    async restart() {
      await server.kill('SIGTERM');
      return launch();
    },
    async stop() {
      await server.kill('SIGTERM');
      if (!data) rmSync(folder, { recursive: true, force: true });
    },
  };
  return launch().catch(async (error) => {
    await server.stop();
    throw error;
  });
}
