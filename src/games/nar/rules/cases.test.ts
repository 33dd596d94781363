import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { begin, isChanceNext, legalBySeat } from '../../../core/position.ts';
import { after, attempt } from '../../../core/testing/play.ts';
import { nar } from './index.ts';
import { linesOf } from './testing/scene.ts';

// A case is a title, its headers (`with`), its actions (`do`) and then what is so (`=>`), seat by seat.
const cases = readFileSync(new URL('./testing/cases.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n\n')
  .map((text) => {
    const [title, ...lines] = text.split('\n').map((line) => line.trim());
    const section = (word) =>
      lines.filter((line) => line.startsWith(word)).map((line) => line.slice(word.length));
    const headers = section('with ').flatMap((line) => line.split(', ').map((header) => header.split(' ')));
    return [title, Object.fromEntries(headers), linesOf(section('do ').join(', ')), section('=> ')];
  });

test.each(cases)('%s', (_title, headers, lines, expected) => {
  const start = begin(nar, headers);
  const last = lines.length > 0 ? attempt(after(start.value, ...lines.slice(0, -1)), lines.at(-1)) : start;
  expect(last.ok ? summary(last.value.position) : ['refused']).toEqual(expected);
});

function summary(position) {
  const { tokens, hands, fields, refuse, deck } = nar.publish(position.state);
  const pile = (cards) => `[${cards.join(' ')}]`;
  return [
    ...tokens.map(
      (count, i) => `tokens ${count}, hand ${pile(hands[i])}, field ${fields[i].map(pile).join('')}`,
    ),
    `deck ${deck}, refuse ${pile(refuse)}`,
    whatNext(position),
  ];
}

function whatNext(position) {
  const { result } = position.state;
  if (result) return `winner ${result.winner} by ${result.reason}`;
  if (isChanceNext(position)) return 'chance is next';
  const [[seat, actions]] = Object.entries(legalBySeat(position));
  return `${seat} may ${actions.sort().join(', ')}`;
}
