import type { Outcome, Seat } from '../../../core/game.ts';
import { type Card, cardsOf, hitValue, SUITS, type Suit, sticksBuilt, strength } from './cards.ts';
import { deduce } from './clues.ts';
import type { Deed, Piece } from './events.ts';
import { learn, show } from './knowledge.ts';
import type { ActionOf } from './notation.ts';
import type { Played } from './setup.ts';
import { noteSpared } from './spared.ts';
import { indexOf, type Square } from './squares.ts';
import {
  enemyOf,
  leadOf,
  SEATS,
  type State,
  type Stone,
  sticksOn,
  stoneOn,
  stonesLeft,
  WINNING_LEAD,
  withStone,
} from './state.ts';

export type TurnAction = ActionOf<'move' | 'spy' | 'build' | 'destroy' | 'attack' | 'strike'>;

/** What an action does to the board, and which suits of which stones it shows. */
interface Effect {
  readonly state: State;
  readonly deed: Deed;
  readonly shows: readonly { readonly owner: Seat; readonly stone: Stone; readonly suits: readonly Suit[] }[];
}

/** Plays an action that is known to be legal. */
export function takeTurn(before: State, seat: Seat, action: TurnAction): Played {
  const { state: acted, deed, shows } = effectOf(before, seat, action);
  let state = acted;
  const flipped: Card[] = [];
  for (const { owner, stone, suits } of shows) {
    flipped.push(
      ...cardsOf(
        stone.cards,
        suits.filter((suit) => !stone.known.faceUp.includes(suit)),
      ),
    );
    state = learn(state, owner, stone.number, (known) =>
      suits.reduce((seen, suit) => show(seen, suit, stone.cards[suit]), known),
    );
  }
  state = deduce(state, deed);
  const exposed = SEATS.filter((owner) => isBetterKnown(before, state, owner));
  const events = [{ ...deed, flipped, exposed }];
  if (action.type === 'attack') return { state, events };

  if (deed.type !== 'struck' || !deed.removed) state = noteSpared(before, state, seat);
  const turns = state.turns.with(seat - 1, state.turns[seat - 1] + 1);
  const next = { ...state, turns, target: null, mover: enemyOf(seat) };
  const result = resultAfter(next, seat);
  return result
    ? { state: { ...next, result }, events: [...events, { type: 'ended', result }] }
    : { state: next, events };
}

function isBetterKnown(before: State, after: State, seat: Seat): boolean {
  const { stones } = before.sides[seat - 1];
  return after.sides[seat - 1].stones.some(({ known }, i) => known.possible !== stones[i].known.possible);
}

function resultAfter(state: State, seat: Seat): Outcome | null {
  if (stonesLeft(state, enemyOf(seat)) === 0) return { winner: seat, reason: 'eliminated' };
  if (leadOf(state, seat) >= WINNING_LEAD) return { winner: seat, reason: 'lead' };
  return state.turns.every((turns) => turns >= state.rules.turnLimit)
    ? { winner: null, reason: 'limit' }
    : null;
}

function effectOf(state: State, seat: Seat, action: TurnAction): Effect {
  switch (action.type) {
    case 'move':
      return move(state, seat, action);
    case 'spy':
      return spy(state, seat, action.square);
    case 'build':
      return build(state, seat, action.square);
    case 'destroy':
      return destroy(state, seat, action);
    case 'attack':
      return attack(state, seat, action.square);
    case 'strike':
      return strike(state, seat, action);
  }
}

function find(state: State, seat: Seat, square: Square | null): { stone: Stone; piece: Piece } {
  const stone = square && stoneOn(state, seat, square);
  if (!stone) throw new Error(`Seat ${seat} has no stone on ${square}.`);
  return { stone, piece: { stone: stone.number, square: stone.square } };
}

function withPile(state: State, square: Square, pile: number): State {
  return { ...state, sticks: state.sticks.with(indexOf(square), pile) };
}

function move(state: State, seat: Seat, { from, to }: ActionOf<'move'>): Effect {
  const { stone } = find(state, seat, from);
  return {
    state: withStone(state, seat, stone.number, {
      square: to,
      previous: from,
      movedOn: state.turns[seat - 1] + 1,
    }),
    deed: { type: 'moved', seat, stone: stone.number, from, to },
    shows: [{ owner: seat, stone, suits: ['speed'] }],
  };
}

function spy(state: State, seat: Seat, square: Square): Effect {
  const { stone, piece } = find(state, enemyOf(seat), square);
  return {
    state,
    deed: { type: 'spied', seat, target: piece, cards: cardsOf(stone.cards) },
    shows: [{ owner: enemyOf(seat), stone, suits: SUITS }],
  };
}

function build(state: State, seat: Seat, square: Square): Effect {
  const { stone, piece } = find(state, seat, square);
  const added = sticksBuilt(stone.cards.builder, stone.cards.cart, sticksOn(state, square));
  const pile = sticksOn(state, square) + added;
  return {
    state: withPile(state, square, pile),
    deed: { type: 'built', seat, ...piece, added, pile },
    shows: [],
  };
}

function destroy(state: State, seat: Seat, { square, by }: ActionOf<'destroy'>): Effect {
  const party = by.map((from) => find(state, seat, from));
  const axes = party.reduce((sum, { stone }) => sum + strength(stone.cards.axe), 0);
  const removed = Math.min(axes, sticksOn(state, square));
  const pile = sticksOn(state, square) - removed;
  return {
    state: withPile(state, square, pile),
    deed: { type: 'destroyed', seat, square, by: party.map(({ piece }) => piece), removed, pile },
    shows: [],
  };
}

function attack(state: State, seat: Seat, square: Square): Effect {
  const { stone, piece } = find(state, enemyOf(seat), square);
  return {
    state: { ...state, target: square },
    deed: {
      type: 'attacked',
      seat,
      target: piece,
      helmet: stone.cards.helmet,
      sticks: sticksOn(state, square),
    },
    shows: [{ owner: enemyOf(seat), stone, suits: ['helmet'] }],
  };
}

function strike(state: State, seat: Seat, { blows }: ActionOf<'strike'>): Effect {
  const { stone: victim, piece: target } = find(state, enemyOf(seat), state.target);
  const party = blows.map(({ square, weapon }) => ({ ...find(state, seat, square), weapon }));
  const hits = party.map(({ stone, piece, weapon }) => ({
    ...piece,
    weapon,
    value: hitValue(weapon, stone.cards[weapon]),
  }));
  const total = hits.reduce((sum, { value }) => sum + value, 0);
  const defence = strength(victim.cards.helmet) + sticksOn(state, target.square);
  const removed = total >= defence;
  return {
    state: removed ? remove(state, enemyOf(seat), target) : state,
    deed: { type: 'struck', seat, target, hits, total, defence, removed },
    shows: party.map(({ stone, weapon }) => ({ owner: seat, stone, suits: [weapon] })),
  };
}

function remove(state: State, owner: Seat, { stone, square }: Piece): State {
  const lastRemoval = state.turns[0] + state.turns[1] + 1;
  return {
    ...withStone(state, owner, stone, { square: null, previous: square, removed: true }),
    lastRemoval,
  };
}
