import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../support/program.ts';

export const MANUAL = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');

/** Someone else's project, with these files and the built package. */
export function projectWith(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/narhall'), 'junction');
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
