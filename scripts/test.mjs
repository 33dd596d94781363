import { existsSync } from 'node:fs';
import { compile } from './compile.mjs';
import { installPackages } from './install.mjs';
import { findChromium, findPostgres } from './programs.mjs';
import { fail, run, runTool, say } from './run.mjs';

const NEEDS = [
  {
    name: 'Chromium',
    find: findChromium,
    debian: ['chromium-headless-shell', 'fonts-dejavu-core'],
    setting: 'NARHALL_CHROMIUM',
    tests: 'browser',
  },
  {
    name: 'PostgreSQL',
    find: findPostgres,
    debian: ['postgresql'],
    setting: 'NARHALL_POSTGRES_BIN',
    tests: 'PostgreSQL',
  },
];

function installFromDebian(needs) {
  if (needs.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const packages = needs.flatMap(({ debian }) => debian);
  say(`installing ${packages.join(', ')} with apt-get, for the tests…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

function howToGet({ name, debian, setting }) {
  return `${name} was not found. Install it (on Debian: sudo apt-get install ${debian[0]}) or set ${setting}.`;
}

const missing = () => NEEDS.filter(({ find }) => !find());

installPackages();
installFromDebian(missing());
const skipped = missing();
if (skipped.length > 0 && process.env.CI === 'true')
  fail(`nothing may be skipped in CI. ${skipped.map(howToGet).join(' ')}`);

say('linting…');
runTool('@biomejs/biome', 'biome', ['ci', '--error-on-warnings', '.']);
say('checking types…');
runTool('typescript', 'tsc', []);
compile();

process.on('exit', () => {
  for (const need of skipped) say(`SKIPPED the ${need.tests} tests. ${howToGet(need)}`);
});
const projects = findChromium() ? [] : ['--project', '!browser'];
runTool('vitest', 'vitest', ['run', ...projects, ...process.argv.slice(2)]);
