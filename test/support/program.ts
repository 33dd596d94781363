import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'narhall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts Node. `printed` grows as it runs, and `ended` resolves to all of it with the exit code. */
export function startNode(args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ ...printed, code })) };
}

export function startNarhall(args, options) {
  return startNode([join(ROOT, 'dist/cli/main.js'), ...args], options);
}

export function narhall(args, { input = '', ...options } = {}) {
  const { child, ended } = startNarhall(args, options);
  child.stdin.end(input);
  return ended;
}
