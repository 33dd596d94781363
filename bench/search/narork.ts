import { readAsset } from '../../src/catalogue/assets-node.ts';
import { USUAL_LEVEL } from '../../src/core/computer.ts';
import {
  act,
  begin,
  isChanceNext,
  playChance,
  resultOf,
  seatsToAct,
  viewOf,
} from '../../src/core/position.ts';
import { must } from '../../src/core/result.ts';
import { seededRng } from '../../src/core/rng.ts';
import { type Engine, loadEngine } from '../../src/games/narork/opponent/engine.ts';
import { LEVELS } from '../../src/games/narork/opponent/levels.ts';
import { playScript } from '../../src/games/narork/opponent/scripts/script.ts';
import { SCRIPTS } from '../../src/games/narork/opponent/scripts/strategies.ts';
import { WEIGHTS } from '../../src/games/narork/opponent/styles.ts';
import { choose } from '../../src/games/narork/opponent/think.ts';
import { narork, type View } from '../../src/games/narork/rules/index.ts';
import { processorSeconds } from '../measure.ts';

const GAMES = 6;
const TURN_LIMIT = '60';
const EVERY_NTH_STEP = 9;
const WARM_UP_SECONDS = 1;
const SECONDS = 3;

/** Positions valued in a second of CPU time, over whole decisions at the usual level: guessing is charged too. */
export async function measureNarork(): Promise<{ positionsPerSecond: number }> {
  const views = Array.from({ length: GAMES }, (_, game) => viewsOfGame(game)).flat();
  const engine = await loadEngine(readAsset);
  rateOver(engine, views, WARM_UP_SECONDS);
  return { positionsPerSecond: Math.round(rateOver(engine, views, SECONDS)) };
}

function rateOver(engine: Engine, views: readonly View[], leastSeconds: number): number {
  const mind = { level: LEVELS[USUAL_LEVEL - 1], weights: WEIGHTS, rng: seededRng('narork speed') };
  const start = processorSeconds();
  const before = engine.kernel.positionsSeen();
  let seconds = 0;
  while (seconds < leastSeconds) {
    for (const view of views) choose(engine, view, mind);
    seconds = processorSeconds() - start;
  }
  return (engine.kernel.positionsSeen() - before) / seconds;
}

/** The frozen scripts play, so the positions are the same in every release. */
function viewsOfGame(game: number): View[] {
  const rng = seededRng('narork speed', game);
  const scripts = [...SCRIPTS.values()];
  const views: View[] = [];
  let position = must(begin(narork, { TurnLimit: TURN_LIMIT }));
  while (!resultOf(position)) {
    if (isChanceNext(position)) position = playChance(position, rng).position;
    else {
      const [seat] = seatsToAct(position);
      const view = viewOf(position, seat) as View;
      if (view.phase === 'playing' && !view.target && position.step % EVERY_NTH_STEP === 0) views.push(view);
      position = must(
        act(position, seat, playScript(scripts[(game + seat) % scripts.length], view, rng)),
      ).position;
    }
  }
  return views;
}
