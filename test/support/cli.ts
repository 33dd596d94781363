import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built command to its end. `json()` parses the lines that it printed. */
export function narhall(args, input = '') {
  const run = spawnSync(process.execPath, [PROGRAM, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const json = () =>
    run.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status: run.status, stdout: run.stdout, stderr: run.stderr, json };
}

export function startNarhall(args) {
  return spawn(process.execPath, [PROGRAM, ...args]);
}
