import type { Card, Event } from '../../rules/index.ts';
import { playerAt } from '../../rules/state.ts';
import type { BoardState } from '../boardState.ts';
import type { Sprite } from '../layout/sprites.ts';
import type { TimedEvent } from './useTimeline.ts';

export interface CardMarks {
  readonly mark?: string;
  readonly recent?: boolean;
  readonly suggested?: boolean;
}

const RECENT_EVENTS = 80;
/** Not by `:nth-child`, which would style every card again whenever one comes or goes. */
const SHUFFLED = ['shuffled-left', 'shuffled-right'];

/** How each card is marked, unless it is held. */
export function cardMarks(board: BoardState, events: readonly Event[], timeline: readonly TimedEvent[]) {
  const { view, suggestion } = board;
  const recent = recentCards(events);
  const shuffled = timeline.flatMap(({ event }) => {
    if (event.type === 'turned-up') return [event.holder];
    return event.type === 'hand-discard' && event.cause === 'blind' ? [event.owner] : [];
  });
  return ({ key, card, layer }: Sprite): CardMarks => {
    if (!card)
      return shuffled.some((seat) => key.startsWith(`back ${seat}`)) ? { mark: SHUFFLED[layer % 2] } : {};
    return {
      mark: markOf(board, card),
      recent: recent.has(card) && !view.refuse.includes(card),
      suggested: suggestion !== null && 'card' in suggestion && suggestion.card === card,
    };
  };
}

function markOf({ view, choice, legal, canMove }: BoardState, card: Card): string | undefined {
  if (canMove(card)) return choice?.kind === 'discard' ? 'target' : 'movable';
  const playing = legal.some(({ type }) => type === 'play');
  return playing && playerAt(view, view.seat).hand.includes(card) ? 'idle' : undefined;
}

/** The cards laid in this turn or the one before, and those drawn in this one. */
function recentCards(events: readonly Event[]): Set<Card> {
  const cards = new Set<Card>();
  let turnsBack = 0;
  for (const event of events.slice(-RECENT_EVENTS).reverse()) {
    if (event.type === 'turn-began' && ++turnsBack === 2) break;
    if (event.type === 'played') cards.add(event.card);
    if (event.type === 'drew' && event.card && event.cause !== 'deal' && turnsBack === 0)
      cards.add(event.card);
  }
  return cards;
}
