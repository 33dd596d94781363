import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unlessFresh } from './fresh.mjs';
import { ROOT, runTool } from './run.mjs';

// Compiles each AssemblyScript module to a .wasm file. Those that ship go beside their sources.
const KERNEL = 'src/network/assembly';
const TABLES = 'src/games/nard/opponent/assembly';
const NAR = 'src/games/nar/opponent/assembly';
const NARORK = 'src/games/narork/opponent/assembly';
const MODULES = {
  engine: { sources: TABLES, output: 'src/games/nard/opponent/engine.wasm' },
  nar: { sources: NAR, output: 'src/games/nar/opponent/engine.wasm' },
  'nar-trainer': { sources: 'training/nar/assembly', uses: NAR, output: '.cache/kernel/nar-trainer.wasm' },
  narork: { sources: NARORK, output: 'src/games/narork/opponent/engine.wasm' },
  'narork-trainer': {
    sources: 'training/narork/assembly',
    uses: NARORK,
    output: '.cache/kernel/narork-trainer.wasm',
  },
  probe: { sources: 'src/network/testing/assembly', output: '.cache/kernel/probe.wasm' },
  trainer: { sources: 'training/tables/assembly', uses: TABLES, output: '.cache/kernel/trainer.wasm' },
};
const OPTIONS =
  '-O3 --enable simd --runtime stub --noAssert --uncheckedBehavior always --use abort= --disableWarning 112'.split(
    ' ',
  );

const names = process.argv.length > 2 ? process.argv.slice(2) : ['engine', 'nar', 'narork'];
for (const name of names) {
  const { sources, uses = sources, output } = MODULES[name];
  const stamp = `.cache/kernel/${name}`;
  if (!existsSync(join(ROOT, output))) rmSync(join(ROOT, stamp), { force: true });
  unlessFresh({ stamp, inputs: [KERNEL, uses, sources, 'scripts/kernel.mjs'] }, () => {
    runTool('assemblyscript', 'asc', [`${sources}/main.ts`, '--outFile', output, ...OPTIONS]);
  });
}
