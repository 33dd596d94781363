import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { interruptibly, Progress } from '../../src/arena/progress.ts';
import { readAsset } from '../../src/catalogue/assets-node.ts';
import { wholeNumber } from '../../src/cli/options.ts';
import { Engine, loadEngine, WEIGHTS_URL } from '../../src/games/narork/opponent/engine.ts';
import { encodeWeights } from '../../src/network/weights.ts';
import { fitLogistic } from './fit.ts';
import { examplesOf, type Lesson, lessonOf } from './games.ts';
import { train } from './recipe.ts';
import type { Trainer } from './self-play.ts';

const pathTo = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const briefly = (value: number) => Number(value.toPrecision(3));

const program = new Command('npm run train -- narork');
program
  .command('network', { isDefault: true })
  .description('Learn the weights from nothing, and tune the constants. Ctrl-C leaves the old weights alone.')
  .option('--games <n>', 'how many games to play', wholeNumber(1), 12_000)
  .option('--seed <n>', 'the seed of everything', wholeNumber(0), 1)
  .option('--out <file>', 'where to write the weights', fileURLToPath(WEIGHTS_URL))
  .action(({ games, seed, out }) => interruptibly((signal) => trainNetwork(games, seed, out, signal)));
program
  .command('chances')
  .description('Fit the win chances and the worth of a hand. Ctrl-C uses the games so far.')
  .option('--games <n>', 'how many games to play', wholeNumber(1), 1000)
  .option('--seed <n>', 'the seed of the games', wholeNumber(0), 1)
  .action(({ games, seed }) => interruptibly((signal) => fitChances(games, seed, signal)));
await program.parseAsync();

async function trainNetwork(games: number, seed: number, out: string, signal: AbortSignal): Promise<void> {
  execFileSync(process.execPath, [pathTo('../../scripts/kernel.mjs'), 'narork-trainer'], {
    stdio: 'inherit',
  });
  const engine = await Engine.from<Trainer>(readFileSync(pathTo('../../.cache/kernel/narork-trainer.wasm')));
  const progress = new Progress(games);
  let tuned = {};
  for (tuned of train(engine, games, seed)) {
    progress.advance();
    await setImmediate();
    if (signal.aborted) return progress.stop();
  }
  progress.stop();
  writeFileSync(out, encodeWeights(engine.learnt));
  console.log(`Wrote ${out}`);
  console.log(
    `styles.ts: ${JSON.stringify(tuned, (_, value) => (typeof value === 'number' ? briefly(value) : value))}`,
  );
}

async function fitChances(games: number, seed: number, signal: AbortSignal): Promise<void> {
  const engine = await loadEngine(readAsset);
  const progress = new Progress(games);
  const lessons: Lesson[] = [];
  do {
    lessons.push(await lessonOf(engine, seed, lessons.length));
    progress.advance();
  } while (lessons.length < games && !signal.aborted);
  progress.stop();

  const [, perStone] = fitLogistic(lessons.map(({ hands }) => hands));
  console.log(`chances.ts: FITTED = [${fitLogistic(lessons.flatMap(examplesOf)).map(briefly).join(', ')}]`);
  console.log(`setup.ts: WORTH_PER_LOGIT = ${briefly(1 / perStone)}`);
}
