import { useMemo } from 'react';
import type { ComputerPlayer } from '../../core/computer.ts';
import { formatList, verbatim } from '../../text/format.ts';
import type { Naming, SummaryWords } from '../../text/words.ts';
import { t } from './player-messages.ts';

/** Who is in a seat, at a local or an online table. */
export type Player =
  | { readonly kind: 'free' }
  | {
      readonly kind: 'person';
      readonly name: string | null;
      readonly connected?: boolean;
      readonly lookalike?: boolean;
    }
  | ({ readonly kind: 'computer' } & ComputerPlayer);

export function namesOf(players: readonly Player[], words: SummaryWords): string[] {
  const computers = players.filter(({ kind }) => kind === 'computer').length;
  return players.map((player, index) => {
    if (player.kind === 'computer')
      return t(computers > 1 ? 'numberedComputer' : 'computer', { seat: index + 1 });
    const given = player.kind === 'person' && player.name?.trim();
    return given ? verbatim(given) : words.seat(index + 1);
  });
}

/** Stays the same function for as long as the names do, so that logs and boards need not redraw. */
export function useNaming(players: readonly Player[], words: SummaryWords): Naming {
  const names = useMemo(() => JSON.stringify(namesOf(players, words)), [players, words]);
  return useMemo(() => {
    const bySeat: string[] = JSON.parse(names);
    return (seat) => bySeat[seat - 1] ?? words.seat(seat);
  }, [names, words]);
}

/** A match's score, as "Ani 2, Computer 0". */
export function scoreLine(score: readonly number[], name: Naming): string {
  const items = score.map((points, index) => t('scoreOf', { name: name(index + 1), points }));
  return formatList(items, 'commas');
}
