import { describe, expect, test } from 'vitest';
import { legalBySeat, resultOf, viewOf } from '../../../core/position.ts';
import { after } from '../../../core/testing/play.ts';
import { offered, published, refusalOf, scene } from './testing/scene.ts';

const FAR = { l12: '', a12: '' };
const squares = (list) => list.split(' ').sort();
const faceUp = (position, seat) => published(position).stones[seat - 1].flatMap((stone) => stone.faceUp);

describe('moving', () => {
  test.each([
    ['', 'a2 b1 b3 c2'],
    ['speed2', 'a1 a2 a3 b1 b3 c1 c2 c3'],
    ['speed3', 'a1 a2 a3 b1 b3 c1 c2 c3 d2'],
    ['speed4', 'a1 a3 c1 c3'],
    ['speed5', 'a2 b1 b3 c2 d2'],
    ['speed6', 'a1 a2 a3 b1 b3 c1 c2 c3 d2'],
  ])('with "%s", a stone on b2 stops short of a friend, an enemy and a mountain', (cards, reached) => {
    const position = scene({ dark: { b2: cards, e2: '' }, light: { b4: '' }, Mountains: 'd4' });
    expect(offered(position, 'move b2')).toEqual(squares(reached));
  });

  test('speed 3 needs a free first step', () => {
    const position = scene({ dark: { a1: 'speed3', a2: '' }, light: FAR });
    expect(offered(position, 'move a1')).toEqual(squares('b1 b2 c1'));
    expect(refusalOf(position, '1 move a1 a3')).toBe('path-blocked');
  });

  test('a diagonal slips between mountains and passes over sticks', () => {
    const position = scene({ dark: { c3: 'speed4' }, light: FAR, Mountains: 'c4 d3 f6', sticks: { d4: 9 } });
    expect(offered(position, 'move c3')).toEqual(squares('a1 b2 d4 e5 a5 b4 d2 e1'));
  });

  test('the shortest move turns up the speed card and no other, and leaves the sticks', () => {
    const start = scene({ dark: { c2: 'speed6 spear4' }, light: FAR, sticks: { c2: 2 } });
    const moved = after(start, '1 move c2 c3');
    expect(faceUp(moved, 1)).toEqual(['speed6']);
    expect(published(moved)).toMatchObject({ sticks: { c2: 2 }, turns: [1, 0] });
    expect(viewOf(moved, 0).sides[0].stones[0]).toMatchObject({ square: 'c3', previous: 'c2', movedOn: 1 });
  });

  test.each([
    ['1 move c2 d3', 'out-of-reach'],
    ['1 move c2 c3', 'mountain'],
    ['1 move c2 d2', 'occupied'],
    ['1 move l12 l11', 'not-your-stone'],
    ['2 move l12 l11', 'not-your-turn'],
    ['1 pass', 'unknown-action'],
    ['1 move c2 m2', 'unknown-square'],
    ['1 keep', 'wrong-phase'],
  ])('%s is refused as %s', (line, code) => {
    expect(refusalOf(scene({ dark: { c2: '', d2: '' }, light: FAR, Mountains: 'c3' }), line)).toBe(code);
  });
});

describe('spying', () => {
  const light = { e6: '', f6: '', d4: '', e7: '', i5: '' };

  test.each([
    ['spy', 'e6'],
    ['spy speed3', 'd4 e6 f6'],
    ['spy speed4', 'd4 f6'],
    ['spy speed5', 'e6 i5'],
  ])('"%s" reaches as it would move', (cards, reached) => {
    expect(offered(scene({ dark: { e5: cards }, light }), 'spy')).toEqual(squares(reached));
  });

  test('turns up all of the target and none of the spy, and may be done again', () => {
    const start = scene({ dark: { e2: 'spy speed5' }, light: { e9: 'axe3 cart2 spy', ...FAR } });
    const spied = after(start, '1 spy e9', '2 build a12');
    expect(faceUp(spied, 2)).toEqual(['axe3', 'cart2', 'spy']);
    expect(faceUp(spied, 1)).toEqual([]);
    expect(offered(spied, 'spy')).toEqual(['e9']);
    expect(refusalOf(spied, '1 spy a12')).toBe('no-spy');
  });
});

describe('sticks', () => {
  test.each([
    ['', 0, 1],
    ['builder5', 5, 7],
    ['builder6 cart6', 7, 12],
    ['builder2 cart6', 7, 9],
  ])('"%s" builds from %i to %i, showing nothing', (cards, before, pile) => {
    const built = after(scene({ dark: { c2: cards }, light: FAR, sticks: { c2: before } }), '1 build c2');
    expect(published(built).sticks).toEqual({ c2: pile });
    expect(faceUp(built, 1)).toEqual([]);
  });

  test.each([7, 10])('without a cart, a pile of %i cannot be built on', (pile) => {
    const position = scene({ dark: { c2: 'builder4' }, light: FAR, sticks: { c2: pile } });
    expect(offered(position, 'build')).toEqual([]);
    expect(refusalOf(position, '1 build c2')).toBe('pile-full');
  });

  const siege = scene({
    dark: { e9: '', d10: 'axe6', d9: 'axe2', f8: '', a1: '' },
    light: FAR,
    sticks: { e9: 7 },
  });

  test('any group of neighbours may destroy, written by file and then by rank as a number', () => {
    const groups = ['d9', 'd10', 'f8', 'd9 d10', 'd9 f8', 'd10 f8', 'd9 d10 f8'];
    expect(offered(siege, 'destroy e9')).toEqual(groups.sort());
  });

  test('axes add up, a missing one counts 1, and a pile stops at nothing', () => {
    expect(published(after(siege, '1 destroy e9 f8 d9')).sticks).toEqual({ e9: 4 });
    expect(published(after(siege, '1 destroy e9 d10 d9')).sticks).toEqual({});
  });

  test.each([
    ['e9 e9', 'own-square'],
    ['e9 a1', 'not-adjacent'],
    ['e9 d9 d9', 'named-twice'],
    ['e8 d9', 'no-sticks'],
    ['e9', 'bad-form'],
  ])('destroy %s is refused as %s', (rest, code) => {
    expect(refusalOf(siege, `1 destroy ${rest}`)).toBe(code);
  });
});

describe('attacking', () => {
  test('a spear reaches neighbours, and a rifle the first stone of a clear line within its range', () => {
    const light = { d4: '', c3: '', e8: '', i5: '', g3: '', b5: '', g7: '', f7: '' };
    const position = scene({
      dark: { e5: 'rifle3', c5: '' },
      light,
      Mountains: 'f4 f5 e6',
      sticks: { f6: 9 },
    });
    expect(offered(position, 'attack')).toEqual(squares('b5 d4 g7'));
    expect(refusalOf(position, '1 attack i5')).toBe('no-attacker');
  });

  const fight = {
    dark: { e5: 'spear4 rifle2', e2: 'rifle6', h3: 'rifle5' },
    light: { e6: 'helmet3 axe2', ...FAR },
  };

  test('naming the target turns up its helmet, finishes no turn, and leaves only strikes', () => {
    const named = after(scene(fight), '1 attack e6');
    expect(faceUp(named, 2)).toEqual(['helmet3']);
    expect(published(named).turns).toEqual([0, 0]);
    expect(legalBySeat(named)[1].sort()).toEqual(
      ['e5:rifle', 'e5:rifle h3:rifle', 'e5:spear', 'e5:spear h3:rifle', 'h3:rifle'].map(
        (blows) => `strike ${blows}`,
      ),
    );
    expect(refusalOf(named, '1 build e5')).toBe('must-strike');
    expect(refusalOf(named, '1 strike e5:spear e5:rifle')).toBe('named-twice');
    expect(refusalOf(named, '1 strike e2:rifle')).toBe('cannot-hit');
  });

  test('with Strikes all, nobody holds back', () => {
    const named = after(scene({ ...fight, Strikes: 'all' }), '1 attack e6');
    expect(offered(named, 'strike')).toEqual(['e5:rifle h3:rifle', 'e5:spear h3:rifle']);
    expect(refusalOf(named, '1 strike e5:spear')).toBe('held-back');
  });

  test.each([
    [1, 'e5:spear', null, ['spear4']],
    [2, 'e5:spear', 'e6', ['spear4']],
    [2, 'h3:rifle e5:spear', null, ['spear4', 'rifle5']],
    [0, 'e5:rifle h3:rifle', 'e6', ['rifle2', 'rifle5']],
  ])('against helmet 3 on %i sticks, %s leaves the target on %s', (pile, blows, square, shown) => {
    const struck = after(scene({ ...fight, sticks: { e6: pile } }), '1 attack e6', `1 strike ${blows}`);
    expect(published(struck).stones[1][0]).toEqual({
      square,
      cards: ['axe2', 'helmet3'],
      faceUp: ['helmet3'],
    });
    expect(faceUp(struck, 1)).toEqual(shown);
    expect(published(struck).sticks.e6 ?? 0).toBe(pile);
    expect(published(struck).turns).toEqual([1, 0]);
  });

  test.each([
    ['rifle6', null],
    ['rifle5', 'e7'],
  ])('only rifle 6 hits for 2: %s leaves helmet 2 on %s', (rifle, square) => {
    const start = scene({ dark: { e2: rifle }, light: { e7: 'helmet2', ...FAR } });
    expect(published(after(start, '1 attack e7', '1 strike e2:rifle')).stones[1][0].square).toBe(square);
  });

  test("a removed stone's cards are shown only when the game ends", () => {
    const struck = after(scene(fight), '1 attack e6', '1 strike e5:spear');
    expect(viewOf(struck, 1).sides[1].stones[0].cards).toBeNull();
    expect(viewOf(struck, 1).lastRemoval).toBe(1);
    expect(viewOf(after(struck, '2 resign'), 0).sides[1].stones[0].cards).toMatchObject({ axe: 2 });
  });
});

describe('ending', () => {
  const army = (size) =>
    Object.fromEntries([...'abcdefghijkl'].slice(0, size).map((file) => [`${file}1`, '']));
  const kill = ['1 attack a2', '1 strike a1:spear'];

  test.each([
    [6, { a2: '', l12: '' }, null],
    [7, { a2: '', l12: '' }, { winner: 1, reason: 'lead' }],
    [6, { a2: '' }, { winner: 1, reason: 'eliminated' }],
  ])('%i stones taking one of %j gives %j', (size, light, result) => {
    expect(resultOf(after(scene({ dark: army(size), light }), ...kill))).toEqual(result);
  });

  test('light has its last turn, and then the limit ties the game whoever leads', () => {
    const last = after(scene({ dark: army(5), light: { a2: '', l12: '' }, TurnLimit: '1' }), ...kill);
    expect(resultOf(last)).toBeNull();
    expect(resultOf(after(last, '2 build l12'))).toEqual({ winner: null, reason: 'limit' });
  });

  test('a win on the last turn beats the limit', () => {
    const start = scene({ dark: { a1: '' }, light: { a3: '' }, TurnLimit: '1' });
    const end = after(start, '1 move a1 a2', '2 attack a2', '2 strike a3:spear');
    expect(resultOf(end)).toEqual({ winner: 2, reason: 'eliminated' });
  });

  test('resigning instead of striking finishes no turn', () => {
    const end = after(scene({ dark: army(2), light: { a2: '' } }), '1 attack a2', '1 resign');
    expect(resultOf(end)).toEqual({ winner: 2, reason: 'resign' });
    expect(published(end).turns).toEqual([0, 0]);
  });
});
