import type { RatedSeat, TableSummary } from '../../core/club.ts';
import { counted } from '../../core/explain.ts';
import { GameRow } from '../home/GameRow.tsx';
import { href } from '../route.ts';
import { nameOf, seatRating, termsOf } from './words.ts';

interface Props {
  readonly table: TableSummary;
  /** The player who is looking, if the visitor is one. */
  readonly viewer?: string;
}

export function TableRow({ table, viewer }: Props) {
  const own = table.players.find((sitter) => sitter.kind === 'person' && sitter.player === viewer)?.seat;
  const status = statusOf(table, own);
  return (
    <GameRow
      to={href('table', table.id)}
      game={table.headers.Game}
      names={table.players.filter(({ kind }) => kind !== 'free').map(nameAndRating)}
      status={`${table.tournament ? 'Tournament · ' : ''}${termsOf(table)}${table.endedAt ? ' ·' : ''}`}
      updated={table.endedAt ?? undefined}
      badge={
        <span className="pill" data-urgent={status === YOUR_TURN || status === JOIN}>
          {status}
        </span>
      }
    />
  );
}

const YOUR_TURN = 'Your turn';
const JOIN = 'Join';

function statusOf({ started, awaited, result, players }: TableSummary, own: number | undefined): string {
  if (result) return result.winner === null ? 'Tied' : result.winner === own ? 'Won' : 'Lost';
  if (own === undefined) return started ? 'Watch' : JOIN;
  if (started) return awaited.includes(own) ? YOUR_TURN : 'Their turn';
  return counted(players.filter(({ kind }) => kind === 'free').length, 'free seat');
}

function nameAndRating(sitter: RatedSeat): string {
  if (sitter.kind !== 'person') return 'Computer';
  return sitter.rating ? `${nameOf(sitter)} (${seatRating(sitter)})` : nameOf(sitter);
}
