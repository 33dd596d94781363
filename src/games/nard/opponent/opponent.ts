import type { Opponent, Thinking, Verdict } from '../../../core/opponent.ts';
import { otherSeat, type Rules, type View } from '../rules/index.ts';
import type { Engine } from './engine.ts';
import { weighByHand } from './handwritten.ts';
import { levelOf } from './levels.ts';
import { actionOf } from './options.ts';
import { stakesFor } from './stakes.ts';
import { type Candidate, choosePlay, weighPlays, worthOf } from './thinking.ts';

/** A tie is worth a half, but a game that is about even is played out. */
const WORTH_A_TIE = 0.45;

function verdictOf({ turn, win }: Candidate): Verdict {
  return { action: actionOf(turn), win };
}

function isByHand({ style }: Thinking): boolean {
  return style === 'handwritten';
}

/** How the game stands for the view's seat, whoever is to act. */
function standing(engine: Engine, view: View): number {
  const { mover, men } = view;
  if (mover === null) return 0.5;
  const waiter = otherSeat(mover);
  const stakes = stakesFor(view, waiter);
  const forMover = view.dice
    ? weighPlays(engine, { ...view, seat: mover }, levelOf(4))[0].worth
    : 1 - worthOf(engine.appraise({ mine: men[waiter - 1], theirs: men[mover - 1] }, 1, stakes), stakes);
  return view.seat === mover ? forMover : 1 - forMover;
}

export function opponentWith(engineFor: (rules: Rules) => Engine): Opponent<View> {
  function freshEngine({ rules }: View): Engine {
    const engine = engineFor(rules);
    engine.forget();
    return engine;
  }
  return {
    choose(view, thinking) {
      if (isByHand(thinking)) return weighByHand(view)[0];
      return verdictOf(choosePlay(freshEngine(view), view, levelOf(thinking.level), thinking.rng));
    },
    weigh(view, thinking, also) {
      if (isByHand(thinking)) return weighByHand(view);
      return weighPlays(freshEngine(view), view, levelOf(thinking.level), also).map(verdictOf);
    },
    acceptsTie: (view) => standing(freshEngine(view), view) < WORTH_A_TIE,
  };
}
