import { decide } from '../../../core/computer.ts';
import { describeFairness } from '../../../core/testing/fairness.ts';
import { narork } from '../rules/index.ts';
import { swapSecrets } from '../rules/testing/secrets.ts';
import { assortedTurns, gameBetween, opponent, peekingView } from './testing/games.ts';

const opening = gameBetween([{ level: 2 }, { level: 2 }], { TurnLimit: '8' }, 1).map(({ before }) => before);
const positions = [...opening.filter(({ step }) => step % 2 === 0), ...assortedTurns(97)];

describeFairness({
  game: narork,
  positions: () => positions,
  swapSecrets,
  opponent: () => opponent,
  // It peeks only in play, so that it is caught by its search and not by its set-up.
  peek: (state, seat, computer) =>
    decide(
      opponent,
      state.phase === 'playing' ? peekingView(state, seat) : narork.view(state, seat),
      computer,
    ),
  levels: [4, 1],
});
