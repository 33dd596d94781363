import { expect, test } from 'vitest';
import { entryOf } from '../../../catalogue/games.ts';
import { begin, randomAction, resultOf, seatsToAct, viewOf } from '../../../core/position.ts';
import { seededRng, shuffled } from '../../../core/rng.ts';
import { settle } from '../../../core/table.ts';
import { GameNode } from '../../../core/tree.ts';
import { Log } from './log.ts';

test.each(['nard', 'nar', 'narork'])('what a log of %s has let go comes back as it was', (id) => {
  const { game } = entryOf({ id });
  const rng = seededRng(id);
  const start = begin(game).value;
  const log = new Log(start);
  let node = settle(GameNode.root(start), () => rng);
  for (;;) {
    const entries = node.entries(log.position.step);
    if (entries.length > 0) log.append({ position: node.position, entries });
    if (node.step > 120 || resultOf(node.position)) break;
    const [seat] = seatsToAct(node.position);
    node = settle(node.play(seat, randomAction(game, viewOf(node.position, seat), rng)).value, () => rng);
  }
  const loaded = new Log(start);
  loaded.replay(log.history.lines(0, node.step));

  const steps = node.path().map(({ step }) => step);
  const asked = [node.step + 1, node.step, node.step - 3, ...shuffled(steps, rng).slice(0, 8), 0];
  for (const { history } of [log, loaded]) {
    for (const step of asked) {
      expect(history.entriesAfter(step)).toEqual(node.entries(step));
      expect(history.positionAt(step).state).toEqual(node.at(step).position.state);
    }
    expect(history.lastActionOf(1)).toBe(node.findLast(({ actor }) => actor === 1).action);
    expect(history.lastActionOf(9)).toBeUndefined();
  }
});
