import { useState } from 'react';
import { listTickets } from '../online/tickets.ts';
import { href } from '../route.ts';
import { GameRow } from './GameRow.tsx';

const MOST_FINISHED = 3;

export function OnlineTables() {
  const [tickets] = useState(listTickets);
  const known = tickets.flatMap(({ id, token, summary }) => (token && summary ? [{ id, ...summary }] : []));
  const tables = [
    ...known.filter(({ over }) => !over),
    ...known.filter(({ over }) => over).slice(0, MOST_FINISHED),
  ];
  if (tables.length === 0) return null;
  return (
    <section className="home-section">
      <h2>Your online tables</h2>
      <ul className="rows card">
        {tables.map(({ id, game, names, over, updated }) => (
          <GameRow
            key={id}
            to={href('table', id)}
            game={game}
            names={names}
            status={over ? 'Finished.' : 'Last seen'}
            updated={updated}
          />
        ))}
      </ul>
    </section>
  );
}
