import { CHANCE } from '../../src/core/game.ts';
import { must } from '../../src/core/result.ts';
import { pick, type Rng, seededRng } from '../../src/core/rng.ts';
import { nar, type State, type View } from '../../src/games/nar/rules/index.ts';

/** Plays the chance events that are due, and tells how many there were. */
export function settleChance(before: State, rng: Rng): { state: State; actions: number } {
  let state = before;
  let actions = 0;
  for (; nar.waitingOn(state)[0] === CHANCE; actions++) {
    state = must(nar.play(state, CHANCE, nar.sampleChance(state, rng))).state;
  }
  return { state, actions };
}

/** The view of the seat that is to act. */
export function decidersView(state: State): View {
  return nar.view(state, Number(nar.waitingOn(state)[0]));
}

/** Two-player positions with a choice to make after the draw, one from each of `count` random games. */
export function narPositions(count: number): State[] {
  const rng = seededRng('search benchmark');
  return Array.from({ length: count }, () => pick(choicesOfRandomGame(rng), rng));
}

function choicesOfRandomGame(rng: Rng): State[] {
  const choices: State[] = [];
  let { state } = settleChance(must(nar.start({})), rng);
  while (!state.result) {
    const view = decidersView(state);
    const actions = nar.actions(view);
    if (actions.length > 1 && state.turn.draw !== 'open') choices.push(state);
    state = settleChance(must(nar.play(state, view.seat, pick(actions, rng))).state, rng).state;
  }
  return choices;
}
