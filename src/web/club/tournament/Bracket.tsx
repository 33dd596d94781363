import { useState } from 'react';
import type { Decider, Entrant, PairingState, TournamentState } from '../../../core/club.ts';
import { Problem } from '../../../kit/fields.tsx';
import { Icon } from '../../../kit/Icon.tsx';
import { tournamentPath } from '../../online/api.ts';
import { membership } from '../../online/membership.ts';
import { href } from '../../route.ts';
import { Confirm } from '../../shell/Confirm.tsx';
import { useAttempt } from '../../shell/useAttempt.ts';
import { entrantFor, entrantName, entrantWith, roundName } from './standing.ts';

const DECIDERS: Partial<Record<Decider, string>> = { 'no-show': 'by a no-show', lot: 'by lot' };
const SIDES = [0, 1];

interface Props {
  readonly tournament: TournamentState;
  readonly player: string | undefined;
}

export function Bracket({ tournament, player }: Props) {
  const { id, rounds, organiser } = tournament;
  const [settling, setSettling] = useState<PairingState | null>(null);
  const { attempt, problem } = useAttempt();
  const own = entrantFor(tournament, player);
  const peopleIn = ({ entrants }: PairingState) =>
    entrants.flatMap((each) => entrantWith(tournament, each) ?? []).filter(({ kind }) => kind === 'person');
  const canSettle = (pairing: PairingState) =>
    organiser.player === player && pairing.table !== null && !pairing.winner && peopleIn(pairing).length > 0;
  const settle = ({ table }: PairingState, absent: Entrant) =>
    attempt(() => membership.ask(tournamentPath(id, 'no-shows'), { body: { table, entrant: absent.id } }));

  return (
    <>
      <Problem>{problem}</Problem>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section className="bracket" aria-label="Bracket" tabIndex={0}>
        {rounds.map((pairings, earlier) => {
          const name = roundName(earlier + 1, rounds.length);
          return (
            <div key={name} className="bracket-round">
              <h2>{name}</h2>
              <ol aria-label={name}>
                {pairings.map((pairing, slot) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a slot is a pairing's identity
                  <li key={slot}>
                    <Pairing
                      tournament={tournament}
                      pairing={pairing}
                      own={own}
                      first={earlier === 0}
                      onSettle={canSettle(pairing) ? () => setSettling(pairing) : undefined}
                    />
                  </li>
                ))}
              </ol>
            </div>
          );
        })}
      </section>
      {settling && (
        <Confirm
          title="Who has not shown up?"
          answers={peopleIn(settling).map((absent) => ({
            label: entrantName(absent),
            danger: true,
            onChoose: () => settle(settling, absent),
          }))}
          onClose={() => setSettling(null)}
        >
          They lose the whole pairing, and no rating changes. It must be someone who has not played in this
          game, or has left it waiting too long.
        </Confirm>
      )}
    </>
  );
}

interface PairingProps {
  readonly tournament: TournamentState;
  readonly pairing: PairingState;
  readonly own: Entrant | undefined;
  /** In the first round, an empty place is a bye. */
  readonly first: boolean;
  readonly onSettle?: () => void;
}

function Pairing({ tournament, pairing, own, first, onSettle }: PairingProps) {
  const { entrants, score, table, winner, decidedBy } = pairing;
  const mine = own !== undefined && entrants.includes(own.id);
  return (
    <div className="pairing card" data-own={mine}>
      {SIDES.map((side) => {
        const entrant = entrantWith(tournament, entrants[side]);
        const won = entrant?.id === winner;
        return (
          <p key={side} data-won={won} data-faint={!entrant || (winner !== null && !won)}>
            <small>{entrant?.seed}</small>
            <bdi>{entrant ? entrantName(entrant) : first ? 'Bye' : 'To be decided'}</bdi>
            {won && <Icon name="check" />}
            {won && <span className="visually-hidden">went through</span>}
            {table && <b>{score[side]}</b>}
          </p>
        );
      })}
      {table && (
        <div className="pairing-foot">
          <a href={href('table', table)}>{winner ? 'Last game' : mine ? 'Play' : 'Watch'}</a>
          {decidedBy && DECIDERS[decidedBy]}
          {onSettle && (
            <button type="button" onClick={onSettle}>
              No-show
            </button>
          )}
        </div>
      )}
    </div>
  );
}
