import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import type { Box } from '../../../../kit/geometry.ts';
import { Icon } from '../../../../kit/Icon.tsx';
import { placeProps } from '../../../../kit/input/places.ts';
import { rankOf } from '../../rules/cards.ts';
import { type Asset, defencesOf } from '../../rules/defences.ts';
import type { View } from '../../rules/index.ts';
import { tokensPerRound } from '../../rules/preview.ts';
import { playerAt } from '../../rules/state.ts';
import { rankText } from '../../words/cards.ts';
import { Shield } from '../art/Shield.tsx';
import { styleOf } from '../layout/boxes.ts';
import { seatId } from '../pickables.ts';
import { isSuggested, type Situation } from '../situation.ts';
import { cardNames, seatSummary, strongest } from '../summaries.ts';

/** A plate that is this tall, and no wider, puts the token track on a line of its own. */
const TWO_LINES = { height: 40, width: 340 };
/** A plate of one line that is any narrower keeps the count and drops the track. */
const NARROWEST_TRACKED = 190;

/** A seat's name, tokens, hand size and the shields on them. */
export function Plate({ situation, seat, box }: { situation: Situation; seat: Seat; box: Box }) {
  const { view, name } = situation;
  const { status, hand } = playerAt(view, seat);
  const naming = { type: 'target', seat } as const;
  const target = situation.foresee(naming);
  const stakes = (target?.wins && ' It wins the game.') || (target?.loses && ' It loses the game.') || '';
  const shown = seat !== view.seat && hand[0] ? ` Holds ${cardNames(hand)}.` : '';
  const label = `${seatSummary(view, seat, name)}${shown}${target ? ` Can be named.${stakes}` : ''}`;
  const twoLines = box.height >= TWO_LINES.height && box.width <= TWO_LINES.width;
  const winner = view.result?.winner === seat;
  return (
    <div
      className="nar-plate"
      style={styleOf(box)}
      data-status={status}
      data-lines={twoLines ? 2 : 1}
      data-narrow={!twoLines && box.width < NARROWEST_TRACKED}
      data-turn={winner || (view.turn.seat === seat && !view.result)}
      data-mark={target ? 'target' : undefined}
      data-suggested={isSuggested(situation, naming)}
      {...placeProps(seatId(seat), label)}
    >
      {target && (
        <span className="nar-tag" data-kind={target.loses ? 'danger' : 'use'}>
          {target.reveals && <Icon name="eye" />}
          {(target.wins && 'Wins!') || (target.loses ? 'Loses the game' : 'Pick')}
        </span>
      )}
      <span className="nar-name">{name(seat)}</span>
      {status === 'in' ? (
        <>
          <Tokens view={view} seat={seat} />
          <span className="nar-hand-size">
            <span className="nar-hand-count">{hand.length}</span>
            <AssetShield view={view} seat={seat} asset="hand" />
          </span>
        </>
      ) : (
        <span className="nar-absent">{status === 'out' ? 'Out' : 'Joining'}</span>
      )}
    </div>
  );
}

function Tokens({ view, seat }: { view: View; seat: Seat }) {
  const tokens = playerAt(view, seat).tokens ?? 0;
  const change = view.result ? 0 : tokensPerRound(view, seat);
  return (
    <span className="nar-tokens">
      <b>{tokens}</b>
      <Track goal={view.options.goal} tokens={tokens} change={change} />
      {change !== 0 && (
        <span className="nar-trend" data-tone={change > 0 ? 'good' : 'bad'} title="Change each round">
          {signed(change)}
        </span>
      )}
      <AssetShield view={view} seat={seat} asset="tokens" />
    </span>
  );
}

const Track = memo(function Track({ goal, tokens, change }: Record<'goal' | 'tokens' | 'change', number>) {
  const slots = Array.from({ length: goal }, (_, i) => i + 1);
  const stateOf = (slot: number) => {
    if (slot <= tokens) return slot > tokens + change ? 'going' : 'held';
    return slot <= tokens + change ? 'coming' : 'empty';
  };
  return (
    <span className="nar-track">
      {slots.map((slot) => (
        <i key={slot} data-slot={stateOf(slot)} />
      ))}
    </span>
  );
});

function AssetShield({ view, seat, asset }: { view: View; seat: Seat; asset: Asset }) {
  const defence = strongest(defencesOf(view, seat, asset));
  return defence && <Shield rank={rankText(rankOf(defence.card))} level={defence.level} />;
}

export function signed(change: number): string {
  return change > 0 ? `+${change}` : `−${-change}`;
}
