import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './compile.mjs';
import { installPackages } from './install.mjs';
import { fail, ROOT, runTypeScript } from './run.mjs';

// Runs FOLDER/NAME/main.ts, for `npm run bench -- NAME` and `npm run train -- NAME`.
const [folder, name, ...args] = process.argv.slice(2);
const mainOf = (task) => join(ROOT, folder, task, 'main.ts');
const tasks = readdirSync(join(ROOT, folder)).filter((task) => existsSync(mainOf(task)));
if (!tasks.includes(name)) fail(`name one of these after "--": ${tasks.join(', ')}.`);

installPackages();
compile();
runTypeScript(mainOf(name), args);
