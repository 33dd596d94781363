import type { Seat } from '../../../core/game.ts';
import { pick, type Rng, shuffled } from '../../../core/rng.ts';
import { BARE } from './cards.ts';
import { guessLoadout } from './guess.ts';
import { fitLastBuild, narrow } from './knowledge.ts';
import { type Loadout, randomHand, randomLoadout } from './loadout.ts';
import { blockedOn, inSight, stonesBeside } from './reach.ts';
import { distance } from './squares.ts';
import { type Known, SEATS, type Side, type State, standing, type View } from './state.ts';

const TRIES_AT_BUILDS = 8;

export function imagine(view: View, rng: Rng): State {
  const { seat: _seat, ...board } = view;
  return { ...board, sides: SEATS.map((seat) => imagineSide(view, seat, rng)) };
}

function imagineSide(view: View, seat: Seat, rng: Rng): Side {
  const side = view.sides[seat - 1];
  const holdsHand = side.stage === 'choosing' || side.stage === 'kept';
  const isSecret = side.stage === 'equipped' && side.stones[0].cards === null;
  const loadout = isSecret ? imagineLoadout(view, seat, rng) : [];
  return {
    ...side,
    hand: side.hand ?? (holdsHand ? randomHand(side.handSize, rng) : []),
    stones: side.stones.map((stone, i) => ({ ...stone, cards: stone.cards ?? loadout[i] ?? BARE })),
  };
}

function imagineLoadout(view: View, seat: Seat, rng: Rng): Loadout {
  if (view.phase === 'equipping') return randomLoadout(randomHand(view.sides[seat - 1].handSize, rng), rng);
  const accounts = shuffled(accountsOfAttack(view, seat), rng);
  for (let tries = 0; tries <= TRIES_AT_BUILDS; tries++) {
    for (const account of accounts) {
      // The last try drops the tie between builder and cart, and so cannot fail.
      const stones = tries < TRIES_AT_BUILDS ? account.map((known) => settleBuild(known, rng)) : account;
      const loadout = guessLoadout(stones, rng);
      if (loadout) return loadout;
    }
  }
  throw new Error('No cards fit this view.');
}

/** Half-way through an attack from afar, one of the stones in line must have a rifle that reaches. */
function accountsOfAttack(view: View, seat: Seat): Known[][] {
  const all = view.sides[seat - 1].stones.map(({ known }) => known);
  const { target } = view;
  if (!target || view.mover !== seat || stonesBeside(view, seat, target).length > 0) return [all];
  const blocked = blockedOn(view);
  return standing(view, seat)
    .filter(({ square }) => inSight(square, target, blocked))
    .map(({ number, square, known }) =>
      all.with(
        number - 1,
        narrow(known, 'rifle', (rifle) => rifle >= distance(square, target)),
      ),
    );
}

/** Where either the builder or the cart may have limited the last build, decides which it was. */
function settleBuild(known: Known, rng: Rng): Known {
  const { builder: builders, cart: carts } = known.possible;
  if (!known.lastBuild || builders.length === 1 || carts.length === 1) return known;
  const suit = pick(['builder', 'cart'] as const, rng);
  return fitLastBuild(narrow(known, suit, (value) => value === known.possible[suit][0]));
}
