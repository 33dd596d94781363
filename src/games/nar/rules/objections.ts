import type { Seat } from '../../../core/game.ts';
import type { Card } from './cards.ts';
import { type Choice, decisionOf, type PlaySource } from './decision.ts';
import { defencesOfStack, defendingCards } from './defences.ts';
import { effectOf, isUsable } from './effects.ts';
import { cardsToPlay, isSettled, owedOf, targets } from './legal.ts';
import type { Action } from './notation.ts';
import { blockers, isPossible } from './possible.ts';
import type { Why } from './refusals.ts';
import { misfitAt, placeOf } from './stack.ts';
import { canTakeCard, currentFiring, MOST_FIRINGS, opponentsOf, playerAt, type Scene } from './state.ts';

/** Why a seat may not take an action, or null if it may. The seat's own view is enough to tell. */
export function objectionTo(scene: Scene, seat: Seat, action: Action): Why | null {
  const decision = decisionOf(scene);
  if (!decision) return { code: 'finished' };
  const absent = absenceOf(scene, seat);
  if (absent) return absent;
  if (!('seat' in decision)) return { code: 'wrong-step', decision };
  if (decision.seat !== seat) return { code: 'not-your-move', seat: decision.seat };
  if (decision.kind === 'turn') return inTurn(scene, decision, action);
  if (decision.kind === 'target' && action.type === 'target') return toTarget(scene, action.seat);
  if (decision.kind === 'play' && action.type === 'play') {
    return toPlay(scene, decision.from, decision.owner, action);
  }
  if (decision.kind === 'discard' && action.type === 'discard') {
    if (decision.from === 'field') return toFieldDiscard(scene, decision.owner, action.card);
    const { card } = action;
    return playerAt(scene, seat).hand.includes(card) ? null : { code: 'not-in-hand', card };
  }
  return { code: 'wrong-step', decision };
}

export function absenceOf(scene: Scene, seat: Seat): Why | null {
  const { status } = playerAt(scene, seat);
  return status === 'in' ? null : { code: status === 'out' ? 'seat-out' : 'seat-waiting', seat };
}

/** Why a seat's stack cannot be used as things stand, were it that seat's move. */
export function objectionToUse(scene: Scene, seat: Seat, place: number): Why | null {
  const { cards, used } = playerAt(scene, seat).field[place - 1];
  if (cards.length === 0) return { code: 'place-empty', place };
  const effect = effectOf(cards);
  if (!effect) return { code: 'stack-null', place };
  if (!isUsable(effect)) return { code: 'always-on', effect };
  if (used) return { code: 'already-used', place };
  if (isPossible(scene, seat, effect)) return null;
  if (seat === scene.turn.seat && scene.turn.firings >= MOST_FIRINGS) return { code: 'too-many-firings' };
  const by = blockers(scene, seat, effect);
  return by.length > 0 ? { code: 'defended', effect, by } : { code: 'not-possible', effect };
}

function inTurn(scene: Scene, decision: Choice, action: Action): Why | null {
  const { seat, playsLeft } = scene.turn;
  switch (action.type) {
    case 'draw':
      return toDraw(scene);
    case 'play':
      return playsLeft > 0 ? toPlay(scene, 'hand', seat, action) : { code: 'already-played' };
    case 'use':
      return objectionToUse(scene, seat, action.place);
    case 'end': {
      const owed = owedOf(scene);
      return isSettled(owed) ? null : { code: 'turn-unfinished', ...owed };
    }
    default:
      return { code: 'wrong-step', decision };
  }
}

function toDraw(scene: Scene): Why | null {
  const { seat, draw, extraDraw } = scene.turn;
  if (draw === 'open' || extraDraw === 'open') return canTakeCard(scene) ? null : { code: 'nothing-to-draw' };
  if (draw === 'taken' || extraDraw === 'taken') return { code: 'already-drawn' };
  return { code: seat > scene.options.players ? 'newcomer-no-draw' : 'opening-no-draw' };
}

function toPlay(
  scene: Scene,
  from: PlaySource,
  owner: Seat,
  { card, place }: Action & { type: 'play' },
): Why | null {
  const cards = cardsToPlay(scene, from);
  if (cards.includes(card)) return misfitAt(playerAt(scene, owner).field, place, card);
  return from === 'hand' ? { code: 'not-in-hand', card } : { code: 'must-play', card: cards[0] };
}

function toTarget(scene: Scene, target: Seat): Why | null {
  const { seat } = scene.turn;
  const effect = currentFiring(scene)?.effect;
  if (!effect || !opponentsOf(scene, seat).includes(target)) return { code: 'not-an-opponent', seat: target };
  if (targets(scene).includes(target)) return null;
  const by = blockers(scene, seat, effect, [target]);
  return by.length > 0 ? { code: 'defended', effect, by } : { code: 'does-not-qualify', effect };
}

function toFieldDiscard(scene: Scene, owner: Seat, card: Card): Why | null {
  const place = placeOf(playerAt(scene, owner).field, card);
  const effect = currentFiring(scene)?.effect;
  if (!effect || place === 0) return { code: 'not-on-field', card };
  if (effect.ability !== 'break-defence') {
    const by = defencesOfStack(scene, owner, place);
    return by.length > 0 ? { code: 'defended', effect, by } : null;
  }
  const needs = defendingCards(scene, owner).find((defending) => defending.card === card)?.needs;
  if (needs === undefined) return { code: 'not-defending', card };
  return needs > effect.power ? { code: 'out-of-reach', card, needs, power: effect.power } : null;
}
