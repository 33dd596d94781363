import { entryOf } from '../../../catalogue/games.ts';
import { isProofHeader, promiseHeaders, proofHeaders } from '../../../core/fairness/proof.ts';
import { type Headers, respell } from '../../../core/headers.ts';
import { nameHeader } from '../../../core/names.ts';
import { writeRecord } from '../../../core/record/write.ts';
import { CALLED_OFF } from '../../../protocol/constants.ts';
import { namingFrom } from '../../../text/words.ts';
import { refusal } from '../errors.ts';
import type { LiveTable, Occupant } from './live-table.ts';

/** The headers that the server adds on export, and so that no client may set. */
export function isReservedHeader(name: string): boolean {
  return isProofHeader(name) || /^player\d+$/i.test(name);
}

function nameOf({ name, computer }: Occupant): string | null {
  if (!computer) return name;
  return `Computer (level ${computer.level}${computer.style ? `, ${computer.style}` : ''})`;
}

/** No action calls a game off, so its record is an unfinished one that says why. */
function markCalledOff(headers: Headers): Headers {
  const Termination = CALLED_OFF.reason;
  return { ...respell(headers, ['Termination']), Termination };
}

/** The log joined with what is kept outside it: names, chat and, once the game is over, the seed. */
export function exportRecord(table: LiveTable): string {
  const { game, headers: given } = table.position;
  // A record opens in a review, which would give hints.
  if ((game.secrets || table.setup.rated) && !table.result)
    throw refusal(403, 'secret-record', { why: game.secrets ? 'secrets' : 'rated' });

  const names = table.occupants.flatMap((occupant) =>
    nameOf(occupant) ? [[nameHeader(occupant.seat), nameOf(occupant)]] : [],
  );
  const dated = Object.keys(given).some((name) => name.toLowerCase() === 'date');
  const entropy = table.seats.map((seat) => table.occupantAt(seat)?.entropy ?? '');
  const headers = {
    ...(table.status.calledOff ? markCalledOff(given) : given),
    ...(dated ? {} : { Date: new Date(table.createdAt).toISOString().split('T')[0] }),
    ...Object.fromEntries(names.sort()),
    ...(table.result ? proofHeaders(table.setup.seed, entropy) : promiseHeaders(table.commitment)),
  };

  const name = namingFrom(headers, entryOf(game).words);
  const chat = table.chat.map(({ seat, step, text }) => text && `# Step ${step}, ${name(seat)}: ${text}\n`);
  return writeRecord({ headers, actionLines: table.log.history.lines() }) + chat.join('');
}
