import { useMemo } from 'react';
import { listed } from '../../../../core/explain.ts';
import { DockedPrompt, type PromptButton } from '../../../../kit/Prompt.tsx';
import { effectOf } from '../../rules/effects.ts';
import type { Action, Choice, View } from '../../rules/index.ts';
import { owedOf } from '../../rules/legal.ts';
import { restOfTurn } from '../../rules/preview.ts';
import { currentFiring, HAND_LIMIT, playerAt } from '../../rules/state.ts';
import { cardText } from '../../words/cards.ts';
import { effectLabel, effectSentence, lowerFirst } from '../../words/effects.ts';
import { resultLine } from '../../words/events.ts';
import { canMove, isSuggested, type Situation } from '../situation.ts';
import type { TablePlay } from '../useTablePlay.ts';

interface Props {
  readonly table: TablePlay;
  readonly covered: boolean;
  readonly undo?: () => void;
}

const DOING = {
  turn: 'is playing',
  target: 'is naming an opponent',
  play: 'is playing a card',
  discard: 'is discarding',
};

export function TablePrompt({ table, covered, undo }: Props) {
  const { situation, pending } = table;
  const { view, choice } = situation;
  const rest = useMemo(
    () => (choice?.kind === 'turn' && !covered ? restOfTurn(view) : []),
    [view, choice, covered],
  );
  const peek = {
    label: 'Peek at hand',
    icon: 'eye',
    iconOnly: true,
    pressed: Boolean(pending.peeking),
  } as const;
  return (
    <DockedPrompt
      active={choice !== null}
      notice={pending.notice}
      buttons={[
        undo && { label: 'Undo', icon: 'undo', iconOnly: true, onPress: undo },
        covered && choice !== null && { ...peek, onPress: table.togglePeek },
        mainButton(table, rest),
      ]}
    >
      {pending.told ?? promptText(situation)}
    </DockedPrompt>
  );
}

function mainButton(
  { situation, pending, tryAction, commit, playAll }: TablePlay,
  rest: Action[],
): PromptButton | false {
  const { view, choice, held, legal } = situation;
  const button = (label: string, action: Action): PromptButton => ({
    label,
    primary: legal.some(({ type }) => type === action.type),
    icon: isSuggested(situation, action) ? 'hint' : undefined,
    onPress: () => tryAction(action),
  });
  const { warned } = pending;
  if (warned) return { label: 'Do it anyway', onPress: () => commit(warned) };
  if (choice?.kind === 'discard' && held)
    return button(`Discard ${cardText(held)}`, { type: 'discard', card: held });
  if (choice?.kind !== 'turn') return false;
  if (owedOf(view).draw) return { ...button('Draw', { type: 'draw' }), reveals: true };
  if (rest.length > 0) return { label: 'Use and end', primary: true, onPress: () => playAll(rest) };
  return button('End turn', { type: 'end' });
}

function promptText(situation: Situation): string {
  const { view, name, choice, held } = situation;
  if (view.result) return resultLine(view.result, name);
  if (held && (!choice || choice.kind === 'turn' || choice.kind === 'target')) {
    if (canMove(situation, held)) return `Pick a marked place for ${cardText(held)}.`;
    if (choice?.kind === 'turn' && view.turn.playsLeft > 0)
      return `${cardText(held)} fits nowhere on your field.`;
    return `${cardText(held)} as a primary: ${lowerFirst(effectSentence(effectOf([held])))}.`;
  }
  if (choice) return `${name(choice.seat)}: ${request(situation, choice)}.`;
  const { decision } = view;
  if (!decision || !('seat' in decision))
    return view.turn.number === 0 ? 'The cards are being dealt.' : 'A card is coming.';
  return decision.kind === 'turn'
    ? `${name(decision.seat)}’s turn.`
    : `${name(decision.seat)} ${DOING[decision.kind]}.`;
}

function request({ view, name, held, legal }: Situation, choice: Choice): string {
  if (choice.kind === 'turn') return turnRequest(view, legal);
  const firing = currentFiring(view);
  if (choice.kind === 'target') return `pick an opponent for “${effectLabel(firing?.effect ?? null)}”`;
  const field = choice.owner === view.seat ? 'your field' : `${name(choice.owner)}’s field`;
  if (choice.kind === 'play') return `play ${held ? cardText(held) : 'a card from your hand'} on ${field}`;
  if (held) return `pick ${cardText(held)} again to discard it`;
  if (choice.from === 'field') return `pick a card to discard from ${field}`;
  if (firing) return 'pick a card to discard from your hand';
  return `discard ${playerAt(view, view.seat).hand.length - HAND_LIMIT} to keep five cards`;
}

function turnRequest(view: View, legal: readonly Action[]): string {
  const { draw, play, places } = owedOf(view);
  const { field } = playerAt(view, view.seat);
  const { playsLeft } = view.turn;
  const duties = [
    draw && (play || places.length > 0 ? 'draw' : 'draw a card'),
    play && (playsLeft > 1 ? `play ${playsLeft} cards` : 'play a card'),
    places.length > 0 && `use ${places.map((place) => cardText(field[place - 1].cards[0])).join(', ')}`,
  ].filter((duty) => duty !== false);
  if (duties.length > 0) return listed(duties, 'and');
  if (legal.some(({ type }) => type === 'draw')) return 'draw your extra card, or end the turn';
  return playsLeft > 0 ? 'no card can be played, so end the turn' : 'all done, so end the turn';
}
