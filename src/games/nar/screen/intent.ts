import type { Notice } from '../../../kit/Prompt.tsx';
import { effectOf } from '../rules/effects.ts';
import type { Action, Card, Why } from '../rules/index.ts';
import { objectionTo } from '../rules/objections.ts';
import { playerAt } from '../rules/state.ts';
import { refusalSentence, ruleAnchor } from '../words/refusals.ts';
import type { Pickable } from './pickables.ts';
import { fieldInQuestion, type Situation } from './situation.ts';
import { seatSummary, stackSummary } from './summaries.ts';

export type Sheet = 'refuse' | 'crib';

/** What a tap or a drop means. */
export type Intent =
  | { readonly kind: 'act'; readonly action: Action }
  | { readonly kind: 'select'; readonly card: Card | null }
  | { readonly kind: 'refuse'; readonly notice: Notice }
  | { readonly kind: 'tell'; readonly text: string }
  | { readonly kind: 'open'; readonly sheet: Sheet };

export function intentOf(situation: Situation, picked: Pickable): Intent {
  const { view, name, choice, held } = situation;
  if (choice?.kind === 'target' && 'owner' in picked) {
    return attempt(situation, { type: 'target', seat: picked.owner });
  }
  switch (picked.kind) {
    case 'ring':
      return { kind: 'open', sheet: 'crib' };
    case 'deck':
      return attempt(situation, { type: 'draw' });
    case 'refuse':
      if (choice?.kind === 'discard' && held) return attempt(situation, { type: 'discard', card: held });
      return { kind: 'open', sheet: 'refuse' };
    case 'seat':
      return { kind: 'tell', text: seatSummary(view, picked.owner, name) };
    case 'card':
      return pickCard(situation, picked.card);
    case 'stack':
      return pickStack(situation, picked);
  }
}

export function attempt({ view, name, choice }: Situation, action: Action): Intent {
  if (!choice) {
    const waiting = view.decision && 'seat' in view.decision && view.decision.seat;
    const text =
      waiting && waiting !== view.seat ? `It is ${name(waiting)}’s move.` : 'Nothing can be played now.';
    return { kind: 'tell', text };
  }
  const objection = objectionTo(view, view.seat, action);
  return objection ? refusal(objection) : { kind: 'act', action };
}

function refusal(why: Why): Intent {
  return { kind: 'refuse', notice: { text: refusalSentence(why), rule: ruleAnchor(why) } };
}

function pickCard(situation: Situation, card: Card): Intent {
  const { choice, held } = situation;
  if (choice?.kind === 'discard') {
    const tried = attempt(situation, { type: 'discard', card });
    return tried.kind === 'act' && held !== card ? { kind: 'select', card } : tried;
  }
  if (choice?.kind === 'play' && choice.from !== 'hand' && held && held !== card) {
    return refusal({ code: 'must-play', card: held });
  }
  return { kind: 'select', card: held === card ? null : card };
}

function pickStack(situation: Situation, { owner, place }: Pickable & { kind: 'stack' }): Intent {
  const { view, name, choice, held } = situation;
  if (held && choice && choice.kind !== 'discard') {
    if (owner !== fieldInQuestion(view)) return wrongField(situation);
    return attempt(situation, { type: 'play', card: held, place });
  }
  const { cards } = playerAt(view, owner).field[place - 1];
  if (choice?.kind === 'turn' && owner === view.seat && cards.length > 0) {
    return attempt(situation, { type: 'use', place });
  }
  if (choice && owner === fieldInQuestion(view) && (choice.kind === 'play' || cards.length === 0)) {
    return { kind: 'tell', text: 'Pick a card from your hand first, then its place.' };
  }
  return { kind: 'tell', text: stackSummary(view, { owner, place }, name) };
}

function wrongField(situation: Situation): Intent {
  const { view, name, choice } = situation;
  const owner = fieldInQuestion(view);
  if (choice?.kind === 'play') {
    const whose = owner === view.seat ? 'your own' : `${name(owner)}’s`;
    return { kind: 'refuse', notice: { text: `This ability plays on ${whose} field.`, rule: 'abilities' } };
  }
  const text = hasEightReady(situation)
    ? 'To play on an opponent’s field, put the card back and use your Eight first.'
    : 'The turn’s card goes on your own field. Only an ability plays on another.';
  return { kind: 'refuse', notice: { text, rule: 'a-turn' } };
}

/** Whether an Eight could still put a card from the hand on an opponent's field in this turn. */
export function hasEightReady({ view, legal }: Situation): boolean {
  return legal.some(
    (action) =>
      action.type === 'use' &&
      effectOf(playerAt(view, view.seat).field[action.place - 1].cards)?.ability === 'give-hand',
  );
}
