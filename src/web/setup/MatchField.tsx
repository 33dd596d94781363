import type { AnyGame } from '../../core/game.ts';
import { LONGEST_MATCH } from '../../core/match.ts';
import { Choice, TextField } from '../../kit/fields.tsx';

const LENGTHS = [
  { value: 'single', label: 'One game' },
  { value: 'match', label: 'A match' },
] as const;

export const USUAL_MATCH = '7';

interface Props {
  readonly game: AnyGame;
  /** The `Match` header, or null for a single game. */
  readonly goal: string | null;
  readonly onChange: (goal: string | null) => void;
}

export function MatchField({ game, goal, onChange }: Props) {
  const most = game.match.mostGames?.(Number(goal));
  const about = [
    most && `At most ${most} games.`,
    game.match.alternateSeats && 'Players change sides after each game.',
  ];
  return (
    <>
      <Choice
        label="Length"
        value={goal === null ? 'single' : 'match'}
        options={LENGTHS}
        onChange={(length) => onChange(length === 'match' ? USUAL_MATCH : null)}
      />
      {goal !== null && (
        <TextField
          label="Points to win the match"
          range={[1, LONGEST_MATCH]}
          value={goal}
          about={about.filter(Boolean).join(' ')}
          onChange={onChange}
        />
      )}
    </>
  );
}
