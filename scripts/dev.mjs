import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { compile } from './compile.mjs';
import { installPackages } from './install.mjs';
import { fail, ROOT } from './run.mjs';

// The app reloads as its source changes. The server behind it is the built one, with data of its own.
installPackages();
compile();

const flags = ['serve', '--port', '0', '--data', join(ROOT, '.cache/dev-data')];
const server = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...flags], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
server.on('exit', () => fail('the server has stopped.'));
process.on('exit', () => server.kill());
const [greeting] = await once(server.stdout, 'data');
const [target] = /http:\S+/.exec(greeting);

const { createServer } = await import('vite');
const vite = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  server: { proxy: { '/api': { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
