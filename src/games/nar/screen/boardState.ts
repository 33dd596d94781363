import { memoize } from '@formatjs/fast-memoize';
import type { BoardProps } from '../../../kit/screen.ts';
import { effectOf } from '../rules/effects.ts';
import { type Action, type Card, type Event, nar, type View } from '../rules/index.ts';
import { cardsToPlay } from '../rules/legal.ts';
import { consequencesOf } from '../rules/preview.ts';
import { playerAt } from '../rules/state.ts';
import type { Layout } from './layout/table.ts';

export type BoardState = ReturnType<typeof boardStateOf> & {
  /** The card that is picked up, by the player or by an ability. */
  readonly held: Card | null;
};
export type PartProps = BoardState & { readonly layout: Layout };
type Given = Pick<BoardProps<View, Event>, 'view' | 'name' | 'active' | 'suggestion'>;

/** All that the parts of the table draw from: the view, and what the player can do with it. */
export function boardStateOf({ view, name, active, suggestion }: Given) {
  const { decision, seat } = view;
  const choice = active && decision && 'seat' in decision && decision.seat === seat ? decision : null;
  const legal = choice ? nar.actions(view) : [];
  const forced = choice?.kind === 'play' && choice.from !== 'hand' ? cardsToPlay(view, choice.from)[0] : null;
  const parsed = nar.parse(suggestion?.toLowerCase() ?? '');
  const isLegal = (action: Action) => legal.some((each) => nar.format(each) === nar.format(action));
  const isEight = (place: number) =>
    effectOf(playerAt(view, seat).field[place - 1].cards)?.ability === 'give-hand';
  return {
    view,
    name,
    /** What the player at the screen is being asked, if anything. */
    choice,
    legal,
    /** The card that an ability has picked up. */
    forced,
    /** The seat whose field a card would be played on, or discarded from, at this step. */
    fieldOwner: decision && 'owner' in decision ? decision.owner : seat,
    /** Whether an Eight could still put a card from the hand on an opponent's field in this turn. */
    hasEightReady: legal.some((action) => action.type === 'use' && isEight(action.place)),
    suggestion: parsed.ok ? parsed.value : null,
    isSuggested: (action: Action) => parsed.ok && nar.format(parsed.value) === nar.format(action),
    canMove: (card: Card) => legal.some((action) => 'card' in action && action.card === card),
    /** Null unless the action is legal. Its label has asked before it is tapped, so the answer is kept. */
    consequences: memoize((action: Action) => (isLegal(action) ? consequencesOf(view, action) : null)),
  };
}
