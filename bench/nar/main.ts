// A match of NAR with the luck of the cards taken out, and the stated chances checked: npm run bench -- nar 6 5

import { computerName, type Player } from '../../src/arena/player.ts';
import { scoresOf, seatingOf } from '../../src/arena/schedule.ts';
import { readAsset } from '../../src/catalogue/assets-node.ts';
import { gameNamed } from '../../src/catalogue/names.ts';
import { loadEngine } from '../../src/games/nar/opponent/engine.ts';
import { NarOpponent } from '../../src/games/nar/opponent/index.ts';
import { nar, type State, type View } from '../../src/games/nar/rules/index.ts';
import { meanOf, sum } from '../measure.ts';
import { type Flags, matchCommand, playMatch } from '../opponents/match.ts';
import { calibration, type Statement } from './calibration.ts';
import { Luck } from './luck.ts';

const command = matchCommand('nar')
  .argument(
    '<player...>',
    "the arena's players, `release`, `@COMMIT`, either with `:LEVEL`, or `peek:LEVEL`, which sees every hand",
  )
  .parse();
const players = command.args;

const opponent = new NarOpponent(await loadEngine(readAsset));
const luck = new Luck(await loadEngine(readAsset));
let state: State;
/** The chances stated in the game under way, each with the seat's luck until then. */
let stated: { seat: number; win: number; luck: number }[] = [];
const statements: Statement[][] = [];
/** The first player's scores less its luck, by set. */
const sets: number[][] = [];

function playerNamed(text: string): Player | undefined {
  const [, peeks, digit] = /^(peek:)?([1-6])$/.exec(text) ?? [];
  if (!digit) return undefined;
  const level = Number(digit);
  return {
    name: peeks ? text : computerName(level),
    choose({ view, seat, rng }) {
      const { action, win } = opponent.choose(peeks ? nar.openView(state, seat) : (view as View), {
        level,
        rng,
      });
      stated.push({ seat: seat - 1, win, luck: luck.totals[seat - 1] });
      return action;
    },
  };
}

try {
  const results = await playMatch(gameNamed(nar.id), players, command.opts<Flags>(), {
    playerNamed,
    watch(played) {
      state = played.position.state as State;
      luck.watch(played);
    },
    onFinished(game, { set, rotation }) {
      const scores = scoresOf(game).map((score, seat) => score - luck.totals[seat]);
      sets[set] = [...(sets[set] ?? []), scores[seatingOf(rotation, players.length).indexOf(0)]];
      statements.push(stated.map(({ seat, win, luck }) => ({ win, result: scores[seat] + luck })));
      stated = [];
    },
  });
  const whole = sets.filter(({ length }) => length === players.length);
  const lessLuck = meanOf(whole.map((scores) => sum(scores) / scores.length));
  console.log(JSON.stringify({ ...results, lessLuck, calibration: calibration(statements) }));
} catch (error) {
  command.error(`narhall: ${(error as Error).message}`);
}
