import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from './compile.mjs';
import { installPackages } from './install.mjs';
import { ROOT } from './run.mjs';

installPackages();
compile();

// The server runs in this very process, so that signals reach it.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(join(ROOT, 'dist/cli/main.js')));
