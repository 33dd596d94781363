import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Builds one of the modules that scripts/kernel.mjs lists, unless it is fresh. */
export function compiled(name, url) {
  execFileSync(process.execPath, ['scripts/kernel.mjs', name]);
  return new WebAssembly.Module(readFileSync(url));
}
