import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

export function say(message) {
  console.error(`narhall: ${message}`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this one too if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) fail(`could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs an installed package's command without a shell, so that it works the same on Windows. */
export function runTool(packageName, command, args, options) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], options);
}

export function runTypeScript(file, args) {
  run(process.execPath, ['--import', 'tsx', file, ...args]);
}
