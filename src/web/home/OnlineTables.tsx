import type { TableList } from '../../core/club.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { TableRow } from '../club/TableRow.tsx';
import { useAnswer } from '../club/useAnswer.ts';
import { useMe } from '../online/useMe.ts';
import { href } from '../route.ts';

const MOST_SHOWN = 5;

export function OnlineTables() {
  const { key, me } = useMe();
  const { answer } = useAnswer<TableList>(me && 'me/games', key?.token);
  if (!me) return null;
  const tables = answer?.tables.slice(0, MOST_SHOWN) ?? [];
  return (
    <section className="home-section">
      <h2>Your online games</h2>
      {tables.length > 0 && (
        <ul className="rows card">
          {tables.map((table) => (
            <TableRow key={table.id} table={table} viewer={me.player} />
          ))}
        </ul>
      )}
      <LinkButton tone="quiet" icon="next" href={href('games')}>
        All my games
      </LinkButton>
    </section>
  );
}
