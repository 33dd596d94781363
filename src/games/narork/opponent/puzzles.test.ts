import { describe, expect, test } from 'vitest';
import { must } from '../../../core/result.ts';
import { seededRng } from '../../../core/rng.ts';
import { Session } from '../../../core/session.ts';
import { after, attempt } from '../../../core/testing/play.ts';
import { GameNode } from '../../../core/tree.ts';
import { scene } from '../rules/testing/scene.ts';
import { answered, choiceIn, moverView, opponent, peekingView } from './testing/games.ts';

/** A scene in which dark has seen all of light's cards. */
function openScene(layout) {
  const position = scene(layout);
  const { state } = position;
  const { stones } = peekingView(state, 1).sides[1];
  const light = {
    ...state.sides[1],
    stones: state.sides[1].stones.map((stone, i) => ({ ...stone, known: stones[i].known })),
  };
  return { ...position, state: { ...state, sides: [state.sides[0], light] } };
}

const LAST_STONE = { dark: { e4: 'spear3', a1: '' }, light: { e5: 'helmet3' } };
const HANGING = {
  dark: { e4: 'helmet2 speed5', a1: '', b1: '' },
  light: { e5: 'helmet6 spear6', a12: '', b12: '' },
};

test.each([1, 2, 3, 4, 5, 6])('level %i takes a win', (level) => {
  const { state } = answered(answered(openScene(LAST_STONE), { level }), { level });
  expect(state.result).toEqual({ winner: 1, reason: 'eliminated' });
});

describe.each([4, 6])('level %i', (level) => {
  const choice = (layout) => choiceIn(openScene(layout), { level });

  test('runs from a spear that no build would stop', () => {
    expect(choice(HANGING)).toMatch(/^move e4 (?!d4|f4)/);
  });

  test('builds when it cannot run far enough', () => {
    const light = { a2: 'helmet6 spear4', l12: '' };
    expect(choice({ dark: { a1: 'builder5', l1: '' }, light })).toBe('build a1');
  });

  test('removes the stone that threatens it, and not a harmless one', () => {
    const light = { e5: 'spear6', d3: '', a12: '' };
    expect(choice({ dark: { e4: 'helmet4 spear2', a1: '', b1: '' }, light })).toBe('attack e5');
  });

  test('forks two bare stones with a rifle', () => {
    const dark = { d1: 'rifle3 speed5 helmet2', l1: '' };
    expect(choice({ dark, light: { a8: '', g8: '' }, TurnLimit: '30' })).toMatch(/^move d1 d(5|8|11)$/);
  });

  test('does not step beside a spear that would remove it', () => {
    const light = { e6: 'helmet2 spear5', a12: 'helmet6 spear6' };
    const action = choice({ dark: { e4: 'helmet3 spear6', a1: '' }, light });
    expect(action).not.toBe('move e4 e5');
  });
});

test('it brings an axe and a spear together to break a fort that rebuilds', () => {
  const dark = { a4: 'helmet5 spear6 speed2', h2: 'helmet5 axe6 speed5' };
  const light = { e8: 'helmet3 spear2 builder3 cart4', l12: 'helmet6 spear6' };
  let position = openScene({ dark, light, sticks: { e8: 10 } });
  const fortStands = () => !position.state.sides[1].stones[0].removed;
  for (let turn = 0; turn < 20 && fortStands(); turn++) {
    do position = answered(position);
    while (position.state.mover === 1);
    const replies = ['2 build e8', '2 move l12 k12', '2 move k12 l12'].map((line) => attempt(position, line));
    position = replies.find(({ ok }) => ok).value.position;
  }
  expect(fortStands()).toBe(false);
});

test('it spies on a stone that it knows nothing about', () => {
  const light = { e9: 'helmet5 spear5 builder3 axe4 speed2 rifle3', a12: 'helmet2' };
  const position = scene({
    dark: { e2: 'spy speed5 helmet4 spear4', a1: '' },
    light,
    sticks: { a1: 7, e2: 7, a12: 7 },
  });
  expect(choiceIn(position)).toBe('spy e9');
});

test('it strikes with no more than is needed, and keeps the other cards face down', () => {
  const dark = { e4: 'spear3', d4: 'spear6', e1: 'rifle6' };
  const position = after(scene({ dark, light: { e5: 'helmet3', a12: '' } }), '1 attack e5');
  expect(choiceIn(position)).toBe('strike e4:spear');
});

describe('the values behind hints and reviews', () => {
  const weigh = (position, also) =>
    opponent.weigh(moverView(position), { level: 4, rng: seededRng(1) }, also);
  const lossOf = (position, action) => {
    const verdicts = weigh(position, action);
    return verdicts[0].win - verdicts.find((verdict) => verdict.action === action).win;
  };

  /** About the cards of a real army. With far fewer, neither side can hope for more than a tie. */
  const champions = (rank) =>
    Object.fromEntries(
      [...'ijkl'].map((file, index) => [
        file + rank,
        index < 2 ? 'helmet5 spear5 axe6 builder6 rifle6' : 'helmet4 spear4 axe5 builder5 rifle5',
      ]),
    );

  test('a sure win is worth 1', () => {
    expect(weigh(openScene(LAST_STONE))[0]).toEqual({ action: 'attack e5', win: 1, equity: 1 });
  });

  test('leaving a stone to be removed costs far more than a quiet turn does', () => {
    const armed = (dark) =>
      openScene({ dark: { ...dark, ...champions(1) }, light: { ...HANGING.light, ...champions(12) } });
    expect(lossOf(armed(HANGING.dark), 'build a1')).toBeGreaterThan(0.05);
    expect(lossOf(armed({ h1: 'helmet2 speed5', a1: '', b1: '' }), 'build a1')).toBeLessThan(0.025);
  });

  test('a turn that loses no stone is no slip merely for not being the plan', () => {
    const position = openScene({ dark: champions(1), light: { e8: 'helmet2', ...champions(12) } });
    const losses = ['i1', 'j1', 'k1', 'l1'].map((square) => lossOf(position, `build ${square}`));
    expect(Math.min(...losses)).toBeGreaterThan(0);
    expect(Math.max(...losses)).toBeLessThan(0.01);
  });

  test('equal armies are even, and each stone of a lead adds to the chance', () => {
    const army = (rank, size) => ({
      ...champions(rank),
      ...Object.fromEntries([...'abcd'].slice(0, size - 4).map((file) => [file + rank, ''])),
    });
    const chances = [6, 7, 8].map(
      (size) => weigh(openScene({ dark: army(1, size), light: army(12, 6) }))[0].win,
    );
    expect(chances[0]).toBeCloseTo(0.5, 1);
    expect(chances[1]).toBeGreaterThan(chances[0] + 0.01);
    expect(chances[2]).toBeGreaterThan(chances[1]);
  });

  test('with too few turns left for anyone to win, every turn is a tie', () => {
    const wins = weigh(openScene({ ...HANGING, TurnLimit: '1' })).map(({ win }) => win);
    expect(new Set(wins)).toEqual(new Set([0.5]));
  });
});

test.each([2, 3, 4, 5, 6])('level %i answers a lone raider in its camp', (level) => {
  const dark = { d1: '', e1: '', h1: '', h2: 'helmet5 spear6 speed2', h3: 'helmet5 spear4 speed2', l1: '' };
  const light = { f2: 'helmet4 spear3 speed5', a12: 'helmet6 spear6', b12: '', c12: '', d12: '', e12: '' };
  for (const seed of [1, 2, 3]) {
    // Either the stone in danger gets out of it, or a spear comes for the raider.
    expect(choiceIn(openScene({ dark, light, sticks: { d1: 4 } }), { level, seed })).toMatch(
      /^move (e1|h[23] g)/,
    );
  }
});

test('it does not cut down a pile again and again while the enemy rebuilds it', () => {
  const light = { e5: 'helmet4 builder6', l12: 'helmet6 spear6 builder6' };
  let position = openScene({
    dark: { e4: 'helmet6 spear6 axe6', a1: '' },
    light,
    sticks: { e5: 7, e4: 7, a1: 7 },
  });
  const visits = new Map();
  for (let turn = 0; turn < 24 && !position.state.sides[1].stones[0].removed; turn++) {
    do position = answered(position);
    while (position.state.mover === 1);
    const layout = JSON.stringify([
      position.state.sticks,
      position.state.sides[0].stones.map(({ square }) => square),
    ]);
    visits.set(layout, (visits.get(layout) ?? 0) + 1);
    const replies = ['2 build e5', '2 build l12', '2 move l12 k12', '2 move k12 l12'].map((line) =>
      attempt(position, line),
    );
    position = replies.find(({ ok }) => ok).value.position;
  }
  expect(Math.max(...visits.values())).toBeLessThan(4);
});

test('a turn that it has lately played twice is barred, unless it saves a stone', () => {
  function havingPlayed(layout, trace) {
    const position = openScene(layout);
    const [dark, light] = position.state.sides;
    return { ...position, state: { ...position.state, sides: [{ ...dark, recent: [trace, trace] }, light] } };
  }
  const siege = {
    dark: { e4: 'helmet6 spear6 axe6', a1: '' },
    light: { e5: '', l12: 'helmet6' },
    sticks: { e5: 6 },
  };
  expect(choiceIn(openScene(siege))).toBe('destroy e5 e4');
  expect(choiceIn(havingPlayed(siege, 'e5 0'))).not.toBe('destroy e5 e4');
  const cornered = { dark: { a1: 'builder5', l1: '' }, light: { a2: 'helmet6 spear4', l12: '' } };
  expect(choiceIn(havingPlayed(cornered, 'a1 5'))).toBe('build a1');
});

describe('offers', () => {
  const thinking = { level: 4, rng: seededRng(1) };
  const accepts = (position) => opponent.acceptsTie(moverView(position), thinking);
  const verdictIn = (position) => opponent.choose(moverView(position), thinking);
  const quietFor = (position, turns) => ({
    ...position,
    state: { ...position.state, turns: [turns, turns] },
  });
  const WARRIOR = 'helmet6 spear6 axe6 speed6';
  const row = (files, rank, cards = '') => Object.fromEntries([...files].map((file) => [file + rank, cards]));
  const ahead = openScene({ dark: { ...row('ab', 1, WARRIOR), ...row('cdef', 1) }, light: row('ghij', 12) });
  const behind = openScene({ dark: row('ab', 1), light: row('jkl', 12) });

  test('ahead, it refuses a tie and offers none, unless nothing has happened for very long', () => {
    expect([0, 60, 120].map((turns) => accepts(quietFor(ahead, turns)))).toEqual([false, false, true]);
    expect([60, 120].map((turns) => verdictIn(quietFor(ahead, turns)).offersTie)).toEqual([undefined, true]);
  });

  test('behind, it offers a tie once the game has stalled, and would take one', () => {
    expect([10, 50].map((turns) => verdictIn(quietFor(behind, turns)).offersTie)).toEqual([undefined, true]);
    expect(accepts(quietFor(behind, 50))).toBe(true);
  });

  test('at a table, the offer comes with its move, lapses, and is not made again at once', () => {
    const players = [
      { kind: 'computer', level: 4 },
      { kind: 'person', name: 'Ani' },
    ];
    const start = new Session(GameNode.root(quietFor(behind, 50)), {
      players,
      chance: () => seededRng(1),
      seed: 1,
    });
    const moved = (session) => must(session.playVerdict(1, verdictIn(session.position)));
    const offered = moved(start);
    expect([offered.tieOffer, offered.awaited]).toEqual([1, [2]]);
    expect(must(offered.offerTie(2)).asked).toEqual([]);
    const declined = must(offered.play(2, 'build l12'));
    expect([declined.tieOffer, moved(declined).tieOffer]).toEqual([null, null]);
  });

  test('it resigns when it is lost, but not while the clock can save it', () => {
    const layout = { dark: row('ace', 1), light: { ...row('ghi', 5, WARRIOR), ...row('abcde', 12) } };
    expect(verdictIn(openScene(layout)).resigns).toBe(1);
    expect(verdictIn(openScene({ ...layout, TurnLimit: '1' })).resigns).toBeUndefined();
  });
});
