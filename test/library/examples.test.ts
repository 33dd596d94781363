import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, startNode } from '../support/program.ts';
import { MANUAL, projectWith } from './project.ts';

const EXAMPLES = [...MANUAL.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], i) => [
  `example${i + 1}.mjs`,
  code,
]);
const FILES = {
  ...Object.fromEntries(EXAMPLES),
  'pig.mjs': readFileSync(join(ROOT, 'examples/pig.mjs'), 'utf8'),
};

test.each(EXAMPLES)('%s of the manual prints what it says', async (name, code) => {
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join('');
  const printed = await startNode([name], { cwd: projectWith(FILES), env: { FORCE_COLOR: '0' } }).ended;
  expect(printed).toMatchObject({ stdout: promised, code: 0 });
});

test('the examples type-check against the shipped types, which catch a wrong field', async () => {
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
    types: [],
  };
  const cwd = projectWith({
    ...FILES,
    'wrong.mts': `import { nar, start } from 'narhall';\n// @ts-expect-error\nstart(nar).view(1).dice;\n`,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  expect(await startNode([join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd }).ended).toMatchObject({
    stdout: '',
    code: 0,
  });
});
