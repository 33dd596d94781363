import type { Seat } from '../../../core/game.ts';
import { type Card, faceUp } from './cards.ts';
import { type Choice, choiceOf, type PlaySource } from './decision.ts';
import { cardsInReach, undefendedCards } from './defences.ts';
import type { Action } from './notation.ts';
import { placesToUse, qualifiers } from './possible.ts';
import type { Owed } from './refusals.ts';
import { fitsField, placesFor } from './stack.ts';
import { canTakeCard, currentFiring, playerAt, type Scene } from './state.ts';

export function actionsOf(scene: Scene, seat: Seat): Action[] {
  const choice = choiceOf(scene);
  if (choice?.seat !== seat) return [];
  switch (choice.kind) {
    case 'turn':
      return turnActions(scene);
    case 'target':
      return targets(scene).map((target) => ({ type: 'target', seat: target }));
    case 'play':
      return plays(scene, choice.from, choice.owner);
    case 'discard':
      return discardable(scene, choice).map((card) => ({ type: 'discard', card }));
  }
}

export function owedOf(scene: Scene): Owed {
  const { turn } = scene;
  const { hand, field } = playerAt(scene, turn.seat);
  return {
    draw: turn.draw === 'open' && canTakeCard(scene),
    play: turn.playsLeft > 0 && hand.some((card) => card === null || fitsField(field, card)),
    places: placesToUse(scene),
  };
}

export function isSettled({ draw, play, places }: Owed): boolean {
  return !draw && !play && places.length === 0;
}

/** The cards that the player whose turn it is may pick from for a play, whether or not they fit. */
export function cardsToPlay(scene: Scene, from: PlaySource): Card[] {
  if (from === 'refuse') return scene.refuse.slice(-1);
  if (from === 'hand') return faceUp(playerAt(scene, scene.turn.seat).hand);
  return faceUp([currentFiring(scene)?.turnedUp ?? null]);
}

export function targets(scene: Scene): Seat[] {
  const firing = currentFiring(scene);
  return firing ? qualifiers(scene, scene.turn.seat, firing.effect) : [];
}

function turnActions(scene: Scene): Action[] {
  const { turn } = scene;
  const owed = owedOf(scene);
  const actions: Action[] = [];
  if (owed.draw || (turn.extraDraw === 'open' && canTakeCard(scene))) actions.push({ type: 'draw' });
  if (owed.play) actions.push(...plays(scene, 'hand', turn.seat));
  for (const place of owed.places) actions.push({ type: 'use', place });
  if (isSettled(owed)) actions.push({ type: 'end' });
  return actions;
}

function plays(scene: Scene, from: PlaySource, owner: Seat): Action[] {
  const { field } = playerAt(scene, owner);
  return cardsToPlay(scene, from).flatMap((card) =>
    placesFor(field, card).map((place): Action => ({ type: 'play', card, place })),
  );
}

function discardable(scene: Scene, { from, owner }: Choice & { kind: 'discard' }): Card[] {
  if (from === 'hand') return faceUp(playerAt(scene, owner).hand);
  const effect = currentFiring(scene)?.effect;
  if (effect?.ability === 'break-defence') return cardsInReach(scene, owner, effect.power);
  return undefendedCards(scene, owner);
}
