import {
  attackersOf,
  type Blow,
  bySquare,
  type Square,
  type Standing,
  spiedSquares,
  stoneOn,
  strongestStrike,
  thriftyStrike,
  valueBlows,
  whyNot,
} from '../../rules/index.ts';
import { explain } from '../../words/refusals.ts';
import { flipsOf, sumOf } from '../../words/sums.ts';
import { type Aim, marked } from '../field/marks.ts';
import { noticeOf } from '../props.ts';
import { destroyButton } from './destroying.ts';
import type { Stage, Turn } from './turn.ts';

function aimsOf(blows: readonly Blow[], to: Square): Aim[] {
  return blows.map(({ square, weapon }) => ({ from: square, to, tool: weapon }));
}

/** An enemy stone is selected. While veiled, both Attack and Spy are offered, since leaving one out would tell. */
export function enemyStoneStage(turn: Turn, target: Standing): Stage {
  const { open, seat, veiled, attempt } = turn;
  const { square } = target;
  const blows = strongestStrike(open, seat, square);
  const canSpy = veiled || spiedSquares(open, seat).includes(square);
  const sum = () => `${sumOf(open, blows, target)}. ${flipsOf(blows) ?? ''}`;
  const [outOfReach] = explain({ code: 'no-attacker', square });
  return {
    marks: {
      squares: [
        ...marked(blows.length > 0 ? 'target' : 'selected', [square]),
        ...marked(
          'taking-part',
          blows.map((blow) => blow.square),
        ),
      ],
      aims: aimsOf(blows, square),
    },
    text: veiled
      ? `Enemy stone ${target.number}. Peek to see the sum.`
      : blows.length > 0
        ? sum()
        : outOfReach,
    buttons: [
      destroyButton(turn, square),
      canSpy && { label: 'Spy', reveals: true, onPress: () => attempt({ type: 'spy', square }) },
      (veiled || blows.length > 0) && {
        label: 'Attack',
        primary: true,
        reveals: true,
        onPress: () => attempt({ type: 'attack', square }),
      },
    ],
  };
}

function firstBlows({ view, open, seat, veiled }: Turn, target: Standing): readonly Blow[] {
  if (!veiled) return thriftyStrike(view, seat, target);
  // Where all must strike, hidden rifles are about to be shown whatever the player does.
  const attackers = attackersOf(view.rules.strikes === 'all' ? view : open, seat, target.square);
  return attackers.map(({ stone, weapons }) => ({ square: stone.square, weapon: weapons[0] }));
}

/** The helmet has been seen, and the player chooses who strikes. A tap takes a stone through its weapons and out. */
export function strikingStage(turn: Turn, target: Standing): Stage {
  const { view, open, seat, veiled, picked, pick, attempt } = turn;
  const blows = picked.blows ?? firstBlows(turn, target);
  const party = blows.map(({ square }) => square);
  const able = attackersOf(open, seat, target.square);

  function onPick(square: Square) {
    const weapons = attackersOf(view, seat, target.square).find(
      ({ stone }) => stone.square === square,
    )?.weapons;
    if (!weapons) {
      const why = whyNot(
        view,
        seat,
        stoneOn(view, seat, square)
          ? { type: 'strike', blows: [{ square, weapon: 'rifle' }] }
          : { type: 'attack', square },
      );
      return pick({
        selected: null,
        blows,
        notice: why && square !== target.square ? noticeOf(why) : undefined,
      });
    }
    const place = weapons.findIndex((weapon) =>
      blows.some((blow) => blow.square === square && blow.weapon === weapon),
    );
    const weapon = weapons.at(place + 1) ?? (view.rules.strikes === 'all' ? weapons[0] : undefined);
    const rest = blows.filter((blow) => blow.square !== square);
    const notice =
      view.rules.strikes === 'all' && weapons.length === 1
        ? noticeOf({ code: 'held-back', square })
        : undefined;
    const next = weapon ? [...rest, { square, weapon }] : rest;
    pick({ selected: null, blows: next.sort((one, other) => bySquare(one.square, other.square)), notice });
  }

  function text(): string {
    if (blows.length === 0) return `Tap a stone to strike ${target.square} with it.`;
    if (veiled)
      return `Strike ${target.square} from ${party.join(', ')}. Tap a stone to add it or hold it back.`;
    const valued = valueBlows(view, seat, blows);
    const hasChoice = able.length > 1 || able[0].weapons.length > 1;
    return [
      `${sumOf(view, valued, target)}.`,
      flipsOf(valued),
      hasChoice && 'Tap a stone to change its part.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  return {
    marks: {
      squares: [
        ...marked('target', [target.square]),
        ...marked('taking-part', party),
        ...marked(
          'holding-back',
          able.map(({ stone }) => stone.square).filter((square) => !party.includes(square)),
        ),
      ],
      aims: aimsOf(blows, target.square),
    },
    text: text(),
    buttons: [
      {
        label: 'Strike',
        primary: true,
        disabled: blows.length === 0,
        onPress: () => attempt({ type: 'strike', blows }),
      },
    ],
    onPick,
  };
}
