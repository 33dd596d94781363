import { join } from 'node:path';
import { unlessFresh } from './fresh.mjs';
import { fail, ROOT, run, say } from './run.mjs';

/** Installs a folder's locked packages, unless they are there already. */
export function installPackages(folder = '.') {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  }
  const stamp = join(folder, 'node_modules/.narhall-installed');
  unlessFresh({ stamp, inputs: [join(folder, 'package-lock.json')] }, () => {
    say('installing packages…');
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd: join(ROOT, folder),
      shell: process.platform === 'win32',
      stdio: ['ignore', 2, 2],
    });
  });
}
