import { expect, test } from 'vitest';
import { RULES } from '../catalogue/games.ts';
import { isChanceNext, legalBySeat, seatsToAct } from './position.ts';
import { readRecords } from './record/read.ts';
import { replay } from './record/replay.ts';
import { must } from './result.ts';
import { seededRng } from './rng.ts';
import { GameTree } from './variations.ts';

test('the main line and each place are right after any run of additions, removals and promotions', () => {
  const rng = seededRng('variations');
  const pick = (items) => items[rng.int(items.length)];
  const tree = new GameTree(replay(readRecords('[Game "nard"]\n* first 1\n')[0], RULES).node);
  const nodesFrom = (node) => [node, ...tree.childrenOf(node).flatMap(nodesFrom)];
  function grow(node) {
    if (isChanceNext(node.position)) return tree.add(node.playChance(rng));
    const [seat] = seatsToAct(node.position);
    return must(tree.play(node, seat, pick(legalBySeat(node.position)[seat])));
  }
  const edits = [...Array(8).fill(grow), (node) => tree.promote(node), (node) => tree.remove(node)];

  for (let edit = 0; edit < 300; edit++) {
    pick(edits)(pick(nodesFrom(tree.root)));
    expect(tree.endOf()).toBe(tree.endOf(tree.root));
    for (const node of nodesFrom(tree.root)) expect(tree.nodeAt(tree.placeOf(node))).toBe(node);
  }
});
