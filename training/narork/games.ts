import type { Player } from '../../src/arena/player.ts';
import { playScheduled, scoresOf } from '../../src/arena/schedule.ts';
import { USUAL_LEVEL } from '../../src/core/computer.ts';
import { begin } from '../../src/core/position.ts';
import { must } from '../../src/core/result.ts';
import { pick, seededRng } from '../../src/core/rng.ts';
import { featuresOf, hasTimeToWin, type Outlook } from '../../src/games/narork/opponent/chances.ts';
import type { Engine } from '../../src/games/narork/opponent/engine.ts';
import { opponentOn } from '../../src/games/narork/opponent/index.ts';
import { LEVELS } from '../../src/games/narork/opponent/levels.ts';
import { handWorth } from '../../src/games/narork/opponent/roles.ts';
import { WEIGHTS } from '../../src/games/narork/opponent/styles.ts';
import { assess } from '../../src/games/narork/opponent/think.ts';
import { cardsOf, enemyOf, narork, type State } from '../../src/games/narork/rules/index.ts';
import type { Example } from './fit.ts';

/** Play hardly depends on the limit, so one game shows how it would have ended under each shorter one. */
const TURN_LIMITS = [60, 100, 150, 200, 200, 200, 300];
const LONGEST = Math.max(...TURN_LIMITS);
const ONE_POSITION_IN = 8;

/** What one game teaches. */
export interface Lesson {
  /** As the mover saw them, with whether it and the enemy went on to win. */
  readonly positions: readonly { outlook: Outlook; gain: number; wins: number[] }[];
  /** Dark's score, by how much better its hand was. */
  readonly hands: Example;
}

/** Plays a game of the usual level against itself. */
export async function lessonOf(engine: Engine, seed: number, set: number): Promise<Lesson> {
  const rng = seededRng('narork chances', seed, set);
  const opponent = opponentOn(engine);
  const level = LEVELS[USUAL_LEVEL - 1];
  const settings = { level, weights: { ...WEIGHTS, ...level.style.weights }, rng };
  // An outside player's view would be copied at every turn, which takes longer than the thinking.
  let state: State;
  const player: Player = {
    name: 'equal',
    choose: ({ seat }) => opponent.choose(narork.view(state, seat), { level: USUAL_LEVEL, rng }).action,
  };
  const seen: { seat: number; limit: number; outlook: Outlook; gain: number }[] = [];
  const finished = await playScheduled(
    must(begin(narork, { TurnLimit: String(LONGEST) })),
    [player, player],
    { seed: `narork chances ${seed}`, set, rotation: 0 },
    {
      watch({ position }) {
        state = position.state as State;
        const { phase, target, result, mover, turns } = state;
        const kept = rng.int(ONE_POSITION_IN) === 0;
        if (!kept || phase !== 'playing' || target || result) return;
        const { outlook, gain } = assess(engine, narork.view(state, mover), settings);
        const limit = pick(
          TURN_LIMITS.filter((limit) => limit > turns[1]),
          rng,
        );
        seen.push({
          seat: mover,
          limit,
          gain,
          outlook: { ...outlook, turnsLeft: outlook.turnsLeft - LONGEST + limit },
        });
      },
    },
  );
  const { sides, turns, result } = finished.position.state as State;
  const [dark, light] = sides.map(({ stones }) =>
    handWorth(
      stones.flatMap(({ cards }) => cardsOf(cards)),
      engine.preparation.roles,
    ),
  );
  return {
    positions: seen.map(({ seat, limit, outlook, gain }) => ({
      outlook,
      gain,
      wins: [seat, enemyOf(seat)].map((who) => Number(result?.winner === who && turns[0] <= limit)),
    })),
    hands: { features: [1, dark - light], outcome: scoresOf(finished)[0] },
  };
}

/** One for each side that still had the time to win. */
export function examplesOf({ positions }: Lesson): Example[] {
  return positions.flatMap(({ outlook, gain, wins }) =>
    wins.flatMap((outcome, side) =>
      hasTimeToWin(outlook, side) ? { features: featuresOf(outlook, side, gain), outcome } : [],
    ),
  );
}
