import { describe, expect, test } from 'vitest';
import { act, begin, eventsFor, isChanceNext, legalBySeat, viewOf } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { seededRng } from '../../../core/rng.ts';
import { after, attempt } from '../../../core/testing/play.ts';
import {
  DECK,
  NAMED_BOARDS,
  narork,
  opposite,
  randomMountains,
  readMountains,
  writeMountains,
} from './index.ts';
import { offered, published, refusalOf } from './testing/scene.ts';

const deal = (size) => `* deal ${DECK.slice(0, size).join(' ')}`;
const dealt = after(must(begin(narork)), deal(36), deal(36));

/** Both seats redraw until they hold just these cards. */
function holding(cards) {
  let position = dealt;
  for (let size = 35; size >= cards.length; size--) {
    const line = size === cards.length ? `* deal ${cards.join(' ')}` : deal(size);
    position = after(position, '1 redraw', line, '2 redraw', line);
  }
  return position;
}

describe('hands', () => {
  test('a redraw is dealt at once, one card fewer for that seat alone', () => {
    const owed = after(dealt, '2 redraw');
    expect(isChanceNext(owed)).toBe(true);
    expect(refusalOf(owed, deal(36))).toBe('hand-size');
    expect(viewOf(after(owed, deal(35)), 0).sides).toMatchObject([
      { handSize: 36, hand: null },
      { handSize: 35, hand: null },
    ]);
  });

  test('keeping is final', () => {
    const kept = after(dealt, '2 keep');
    expect(legalBySeat(kept)).toEqual({ 1: ['keep', 'redraw'] });
    expect(refusalOf(kept, '2 redraw')).toBe('already-kept');
  });

  test('a hand cannot hold three of a card', () => {
    expect(refusalOf(after(dealt, '1 redraw'), `${deal(34)} axe2`)).toBe('not-in-deck');
  });

  test('an empty hand can only be kept, and equips nothing', () => {
    const empty = holding([]);
    expect(legalBySeat(empty)).toEqual({ 1: ['keep'], 2: ['keep'] });
    expect(viewOf(after(empty, '1 keep', '2 keep', '1 equip', '2 equip'), 1).phase).toBe('placing');
  });

  test('the deal for a seed never changes, because finished games are checked against it', () => {
    const { cards } = narork.sampleChance(must(begin(narork)).state, seededRng('deal'));
    expect(cards.join(' ')).toMatchInlineSnapshot(
      `"axe2 axe3 axe4 axe5 builder2 builder3 builder4 builder6 cart2 cart2 cart3 cart5 cart5 helmet2 helmet3 helmet3 helmet4 helmet5 helmet5 helmet6 rifle2 rifle3 rifle4 rifle5 spear3 spear4 spear5 spear6 speed2 speed2 speed3 speed4 speed5 speed6 spy spy"`,
    );
  });
});

describe('equipping and placing', () => {
  const kept = after(
    holding('axe2 axe3 builder2 cart2 helmet2 rifle2 spear2 spy'.split(' ')),
    '1 keep',
    '2 keep',
  );
  const five = 'builder2,cart2,helmet2,rifle2,spear2';
  const equip = `equip 12:spy,axe3 2:${five},axe2`;

  test.each([
    [`1:axe2,${five} 2:axe3`, 'cards-left'],
    [`1:axe2,axe3 2:${five},spy`, 'suit-taken'],
    [`1:axe2,${five},spy 2:axe3`, 'stone-full'],
    [`1:axe2,${five} 2:axe3,spy 3:spy`, 'not-in-hand'],
    [`1:axe2,${five} 2:axe3 2:spy`, 'stone-twice'],
    [`1:axe2,${five} 13:axe3,spy`, 'unknown-stone'],
    ['1:axe7', 'unknown-card'],
    ['1:', 'bad-form'],
  ])('equip %s is refused as %s', (groups, code) => {
    expect(refusalOf(kept, `1 equip ${groups}`)).toBe(code);
  });

  test('groups and cards are read in any order and written in one', () => {
    expect(must(act(kept, 2, equip)).entry.action).toBe(`equip 2:axe2,${five} 12:axe3,spy`);
  });

  test('cards stay secret, and their counts until both have equipped', () => {
    const { position, entry } = must(attempt(kept, `2 ${equip}`));
    expect(published(position).stones[1][11].cards).toEqual(['axe3', 'spy']);
    expect(JSON.stringify(eventsFor(narork, [entry], 1))).not.toContain('axe');
    expect(viewOf(position, 1).sides[1].stones[11]).toMatchObject({ cards: null, known: { count: null } });
    const both = after(position, `1 ${equip}`);
    expect(viewOf(both, 1).sides[1].stones[11]).toMatchObject({ cards: null, known: { count: 2 } });
  });

  test('the seats take turns to place any stone on an empty square of their camp', () => {
    const placing = after(kept, `1 ${equip}`, `2 ${equip}`, '1 place 7 d2', '2 place 3 d11');
    expect(offered(placing, 'place')).toHaveLength(11 * 23);
    expect(refusalOf(placing, '1 place 1 d3')).toBe('outside-camp');
    expect(refusalOf(placing, '1 place 1 d2')).toBe('occupied');
    expect(refusalOf(placing, '1 place 7 e2')).toBe('already-placed');
    expect(refusalOf(placing, '2 place 1 e11')).toBe('not-your-turn');
  });
});

describe('headers', () => {
  test.each([
    ['Mountains', 'c2', 'mountain-in-camp'],
    ['Mountains', 'c5 C5', 'mountain-twice'],
    ['Mountains', 'none c5', 'mountain-unknown'],
    ['Mountains', 'a4 a6 b5', 'mountains-cut-off'],
    ['Strikes', 'some', 'header-choice'],
    ['TurnLimit', '0', 'header-range'],
    ['TurnLimit', '1297', 'header-range'],
  ])('%s "%s" is refused as %s', (header, value, code) => {
    expect(begin(narork, { [header]: value }).refusal).toMatchObject({ code, header });
  });

  test('named and random boards are legal, and the same from both sides', () => {
    const random = Array.from({ length: 30 }, (_, seed) => writeMountains(randomMountains(seededRng(seed))));
    for (const mountains of [...NAMED_BOARDS.map((board) => board.mountains), ...random]) {
      expect(writeMountains(must(readMountains(mountains)).map(opposite))).toBe(mountains);
    }
  });

  test('a match to seven lasts at most sixteen games', () => {
    expect(narork.match.mostGames(7)).toBe(16);
  });
});
