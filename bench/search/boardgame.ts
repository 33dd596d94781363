import { createRequire } from 'node:module';
import { must } from '../../src/core/result.ts';
import { seededRng } from '../../src/core/rng.ts';
import { type Action, nar, type State } from '../../src/games/nar/rules/index.ts';
import { actionsOf } from '../../src/games/nar/rules/legal.ts';
import { settleChance } from './nar-positions.ts';

// Our rules as a boardgame.io game, given every advantage that it allows: production mode, no undo,
// rules that read plain data and not Immer's proxies, and chance played inside a move and not through the reducer.

const ITERATIONS = 100;

interface MoveContext {
  readonly G: State;
  readonly playerID: string;
  readonly events: { endTurn(options: { next: string }): void };
}

const decidingSeat = (state: State): number => Number(nar.waitingOn(state)[0]);

/** Returns a function that runs `MCTSBot` on a position, and tells how many actions it simulated. */
export function loadMctsBot(): (position: State) => Promise<number> {
  process.env.NODE_ENV = 'production';
  const requirePeer = createRequire(new URL('../peers/package.json', import.meta.url));
  const { MCTSBot } = requirePeer('boardgame.io/ai');
  const { InitializeGame } = requirePeer('boardgame.io/internal');
  const { original } = requirePeer('immer');
  const rng = seededRng('boardgame.io');
  let simulated = 0;

  function act({ G, playerID, events }: MoveContext, action: Action): State {
    const { state, actions } = settleChance(
      must(nar.play(original(G), Number(playerID) + 1, action)).state,
      rng,
    );
    simulated += 1 + actions;
    const next = String(decidingSeat(state) - 1);
    if (!state.result && next !== playerID) events.endTurn({ next });
    return state;
  }

  return async (position) => {
    const game = {
      setup: () => position,
      moves: { act },
      turn: { order: { first: () => decidingSeat(position) - 1, next: () => 0 } },
      endIf: ({ G }: { G: State }) => outcomeOf(G),
      disableUndo: true,
    };
    const bot = new MCTSBot({ game, enumerate, iterations: ITERATIONS, seed: 1 });
    const start = InitializeGame({ game, numPlayers: position.players.length });
    simulated = 0;
    const { action } = await bot.play(start, start.ctx.currentPlayer);
    if (!action || simulated < ITERATIONS / 2) throw new Error('MCTSBot did not search the position.');
    return simulated;
  };
}

function enumerate(state: State): { move: string; args: [Action] }[] {
  return actionsOf(state, decidingSeat(state)).map((action) => ({ move: 'act', args: [action] }));
}

function outcomeOf({ result }: State): object | undefined {
  if (!result) return undefined;
  return result.winner === null ? { draw: true } : { winner: String(result.winner - 1) };
}
