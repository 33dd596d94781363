import type { ReactNode } from 'react';
import { findGame } from '../../catalogue/games.ts';
import { Emblem } from './GameCard.tsx';

interface Props {
  readonly game: string;
  readonly to: string;
  readonly names: readonly string[];
  readonly status: string;
  readonly updated?: number;
  readonly children?: ReactNode;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A game in a list, to go back to. */
export function GameRow({ game, to, names, status, updated, children }: Props) {
  const title = findGame(game)?.words.title ?? 'A saved game';
  return (
    <li>
      <a className="row-link" href={to}>
        <Emblem game={game} />
        <span>
          <strong>{title}</strong> {names.join(' · ')}
          <small>
            {status} {updated !== undefined && WHEN.format(updated)}
          </small>
        </span>
      </a>
      {children}
    </li>
  );
}
