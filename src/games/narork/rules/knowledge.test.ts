import { describe, expect, test } from 'vitest';
import { act, begin, eventsFor, viewOf } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { seededRng } from '../../../core/rng.ts';
import { after, attempt, randomGame } from '../../../core/testing/play.ts';
import { cardsOf, equipAction, formatAction, guessLoadout, narork, sticksBuilt } from './index.ts';
import { UNKNOWN } from './knowledge.ts';
import { possibleFor, scene } from './testing/scene.ts';
import { checkConserved } from './testing/secrets.ts';

const FAR = { l12: '' };
const WAIT = '2 build l12';

describe('what the enemy deduces', () => {
  test('a move without a flip means no speed, and an attack shows a missing helmet and spear', () => {
    const start = scene({ dark: { e5: 'axe2', a1: '' }, light: { e7: 'helmet6' } });
    const fought = after(
      start,
      '1 move e5 e6',
      '2 build e7',
      '1 attack e7',
      '1 strike e6:spear',
      '2 attack e6',
    );
    expect(possibleFor(fought, 1)).toMatchObject({
      speed: [0],
      spear: [0],
      helmet: [0],
      axe: [0, 2, 3, 4, 5, 6],
    });
  });

  test('a build on bare ground gives the builder, and a short one the cart', () => {
    const once = after(scene({ dark: { c2: 'builder5 cart3 axe2' }, light: FAR }), '1 build c2');
    expect(possibleFor(once, 1)).toMatchObject({ builder: [5], cart: [0, 2, 3, 4, 5, 6] });
    expect(possibleFor(after(once, WAIT, '1 build c2'), 1).cart).toEqual([3]);
  });

  test('an earlier build that either card could have limited is settled by a later one', () => {
    const start = scene({ dark: { c2: 'builder5 cart2 axe2' }, light: FAR, sticks: { c2: 5 } });
    const once = after(start, '1 build c2', WAIT);
    expect(possibleFor(once, 1)).toMatchObject({ builder: [3, 4, 5, 6], cart: [2, 3, 4, 5, 6] });
    expect(possibleFor(after(once, '1 move c2 c3', WAIT, '1 build c3'), 1)).toMatchObject({
      builder: [5],
      cart: [2],
    });
  });

  test.each([
    [9, 'c2', [4]],
    [3, 'c2', [3, 4, 5, 6]],
    [9, 'c2 e2', [0, 2, 3, 4, 5]],
  ])('destroying a pile of %i from %s leaves the axes %j', (pile, party, axes) => {
    const start = scene({ dark: { c2: 'axe4 cart2', e2: 'axe2 cart2' }, light: FAR, sticks: { d3: pile } });
    expect(possibleFor(after(start, `1 destroy d3 ${party}`), 1).axe).toEqual(axes);
  });

  test('a spy is found out only when no other stone could have done it', () => {
    const spy = { e2: 'spy speed5 axe2' };
    const alone = after(scene({ dark: { ...spy, h9: '' }, light: { e9: '' } }), '1 spy e9');
    expect(possibleFor(alone, 1)).toMatchObject({ spy: [1], speed: [5, 6] });
    const covered = after(scene({ dark: { ...spy, h9: 'axe2 cart2' }, light: { e9: '' } }), '1 spy e9');
    expect(possibleFor(covered, 1).spy).toEqual([0, 1]);
  });

  test.each([
    ['all', [0, 2, 3]],
    ['chosen', [0, 2, 3, 4, 5, 6]],
  ])('with Strikes %s, a stone four squares off that did not shoot may have rifles %j', (Strikes, rifles) => {
    const start = scene({ dark: { a6: 'axe2', e5: '' }, light: { e6: 'helmet6' }, Strikes });
    expect(possibleFor(after(start, '1 attack e6', '1 strike e5:spear'), 1).rifle).toEqual(rifles);
  });

  test('card counts and the two copies rule things out', () => {
    const start = scene({ dark: { a1: 'speed6', c1: 'speed6', e1: 'axe2' }, light: FAR });
    const moved = after(start, '1 move a1 a2', WAIT, '1 move c1 c2');
    expect(possibleFor(moved, 1)).toMatchObject({ helmet: [0], spy: [0] });
    expect(possibleFor(moved, 3).speed).toEqual([0, 2, 3, 4, 5]);
  });

  test('only news of the enemy stops an undo', () => {
    const start = scene({ dark: { e5: 'axe2' }, light: { e6: 'helmet6 axe2' } });
    const tells = (position, line, seat) =>
      must(attempt(position, line)).entry.events.some((event) => narork.reveals(event, seat));
    expect([tells(start, '1 move e5 e4', 1), tells(start, '1 move e5 e4', 2)]).toEqual([false, true]);
    expect(tells(start, '1 attack e6', 1)).toBe(true);
    expect(tells(after(start, '1 attack e6', '1 strike e5:spear', '2 build e6'), '1 attack e6', 1)).toBe(
      false,
    );
  });

  test('whom a stone has spared is told only to the seat whose helmet it rests on', () => {
    const built = after(
      scene({ dark: { e5: '', d5: '' }, light: { e6: 'helmet6' }, sticks: { e6: 2 } }),
      '1 build e5',
    );
    expect([0, 1, 2].map((seat) => viewOf(built, seat).sides[0].stones[0].spared)).toEqual([null, null, 7]);
  });
});

describe('imagining', () => {
  test('finds the only way to share out scarce cards', () => {
    const only = (suits) => ({
      ...UNKNOWN,
      count: 1,
      possible: { ...Object.fromEntries(Object.keys(UNKNOWN.possible).map((suit) => [suit, [0]])), ...suits },
    });
    const either = only({ axe: [0, 2], spy: [0, 1] });
    const stones = [either, either, only({ axe: [0, 2] }), only({ axe: [0, 2] })];
    for (let seed = 0; seed < 20; seed++) {
      expect(guessLoadout(stones, seededRng(seed)).flatMap((gear) => cardsOf(gear))).toEqual([
        'spy',
        'spy',
        'axe2',
        'axe2',
      ]);
    }
    expect(guessLoadout([...stones, either], seededRng(0))).toBeNull();
  });

  test('gives an attacker from afar a rifle that reaches, and a builder cards that explain its build', () => {
    const start = scene({
      dark: { e2: 'rifle5 builder5 cart2' },
      light: { e7: '', ...FAR },
      sticks: { e2: 5 },
    });
    const view = viewOf(after(start, '1 build e2', WAIT, '1 attack e7'), 2);
    for (let seed = 0; seed < 20; seed++) {
      const { rifle, builder, cart } = narork.imagine(view, seededRng(seed)).sides[0].stones[0].cards;
      expect(rifle).toBeGreaterThanOrEqual(5);
      expect(sticksBuilt(builder, cart, 5)).toBe(3);
    }
  });

  test('other cards that give light the same log give it the same view', () => {
    const rng = seededRng('twins');
    let compared = 0;
    for (let seed = 0; seed < 4; seed++) {
      const steps = [...randomGame(narork, {}, seed, { mostSteps: 110 })];
      const twin = narork.imagine(viewOf(steps.at(-1).position, 2), rng);
      checkConserved(twin);
      const loadout = twin.sides[0].stones.map(({ cards }) => cards);
      const lastDeal = steps.findLast(
        ({ entry }) => entry.events[0].type === 'dealt' && entry.events[0].seat === 1,
      );
      let position = must(begin(narork));
      for (const step of steps) {
        const { actor, action } = step.entry;
        const swapped =
          step === lastDeal
            ? `deal ${loadout.flatMap((gear) => cardsOf(gear)).join(' ')}`
            : actor === 1 && action.startsWith('equip') && formatAction(equipAction(loadout));
        const played = act(position, actor, swapped || action);
        const log = (entry) =>
          JSON.stringify(eventsFor(narork, [entry], 2), (key, value) =>
            key === 'exposed' ? undefined : value,
          );
        if (!played.ok || log(played.value.entry) !== log(step.entry)) break;
        position = played.value.position;
        expect(JSON.stringify(viewOf(position, 2))).toBe(JSON.stringify(viewOf(step.position, 2)));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(300);
  });
});
