import type { Seat } from '../../../core/game.ts';
import type { Card } from './cards.ts';
import {
  cardsInReach,
  type Defence,
  defencesOf,
  defencesOfStack,
  defendingCards,
  undefendedCards,
} from './defences.ts';
import { type Effect, effectOf, isUsable, namesOpponent } from './effects.ts';
import { fitsField, PLACES } from './stack.ts';
import { canTakeCard, MOST_FIRINGS, opponentsOf, playerAt, type Scene } from './state.ts';

/**
 * Whether `seat` could take one step of an effect now. `other` is the opponent named, or the seat itself
 * for an effect that names nobody. A hidden card is taken to fit.
 */
export function canStep(scene: Scene, seat: Seat, effect: Effect, other: Seat): boolean {
  const { hand } = playerAt(scene, seat);
  const theirs = playerAt(scene, other);
  const fits = (card: Card | null) => card === null || fitsField(theirs.field, card);
  switch (effect.ability) {
    case 'discard-field':
      return undefendedCards(scene, other).length > 0;
    case 'discard-own-field':
      return undefendedCards(scene, seat).length > 0;
    case 'break-defence':
      return cardsInReach(scene, other, effect.power).length > 0;
    case 'discard-blind':
    case 'discard-own-blind':
    case 'steal':
    case 'force-play':
      return theirs.hand.length > 0 && defencesOf(scene, other, 'hand').length === 0;
    case 'draw':
    case 'play-deck':
      return canTakeCard(scene);
    case 'discard-own-hand':
      return hand.length > 0;
    case 'play-refuse':
    case 'give-refuse':
      return scene.refuse.slice(-1).some(fits);
    case 'give-hand':
    case 'play-hand':
      return hand.some(fits);
    case 'destroy':
      return defencesOf(scene, other, 'tokens').length === 0;
    default:
      return isUsable(effect);
  }
}

/** The opponents whom a firing could name, in turn order. */
export function qualifiers(scene: Scene, seat: Seat, effect: Effect): Seat[] {
  return opponentsOf(scene, seat).filter((other) => canStep(scene, seat, effect, other));
}

export function isPossible(scene: Scene, seat: Seat, effect: Effect): boolean {
  if (seat === scene.turn.seat && scene.turn.firings >= MOST_FIRINGS) return false;
  if (!namesOpponent(effect)) return canStep(scene, seat, effect, seat);
  return qualifiers(scene, seat, effect).length >= (effect.ability === 'ward' ? 2 : 1);
}

/** The places that the player whose turn it is still has to use. */
export function placesToUse(scene: Scene): number[] {
  const { seat } = scene.turn;
  return PLACES.filter((place) => {
    const { cards, used } = playerAt(scene, seat).field[place - 1];
    const effect = used ? null : effectOf(cards);
    return effect !== null && isPossible(scene, seat, effect);
  });
}

/** The defences that stand in an effect's way, whichever of `others` it were aimed at. */
export function blockers(
  scene: Scene,
  seat: Seat,
  effect: Effect,
  others = opponentsOf(scene, seat),
): Defence[] {
  const victims = effect.ability === 'discard-own-field' || !namesOpponent(effect) ? [seat] : others;
  const all = victims.flatMap((victim) => blockersAt(scene, effect, victim));
  return [...new Map(all.map((defence) => [defence.card, defence])).values()];
}

function blockersAt(scene: Scene, { ability, power }: Effect, victim: Seat): Defence[] {
  const { field, hand } = playerAt(scene, victim);
  switch (ability) {
    case 'discard-field':
    case 'discard-own-field':
      return field.flatMap(({ cards }, i) => (cards.length > 0 ? defencesOfStack(scene, victim, i + 1) : []));
    case 'break-defence': {
      const defending = defendingCards(scene, victim);
      if (defending.length === 0) return [];
      return [...defencesOf(scene, victim, 'field'), ...defending]
        .filter(({ level }) => level > power)
        .map(({ seat, place, card, level }) => ({ seat, place, card, level }));
    }
    case 'discard-blind':
    case 'discard-own-blind':
    case 'steal':
    case 'force-play':
      return hand.length > 0 ? defencesOf(scene, victim, 'hand') : [];
    case 'destroy':
      return defencesOf(scene, victim, 'tokens');
    default:
      return [];
  }
}
