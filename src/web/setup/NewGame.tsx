import { type FormEvent, useState } from 'react';
import { explain, type GameEntry } from '../../catalogue/games.ts';
import type { Headers } from '../../core/headers.ts';
import { begin } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Problem } from '../../kit/fields.tsx';
import { startGame } from '../local/games.ts';
import { hostTable } from '../online/seating.ts';
import { goInstead } from '../route.ts';
import { messageOf } from '../shell/errors.ts';
import { useScreen } from '../shell/useScreen.ts';
import type { Player } from '../table/players.ts';
import { ClockField, controlOf, NO_CLOCK } from './ClockField.tsx';
import { MatchField } from './MatchField.tsx';
import { localPlayers, usualComputer } from './players.ts';
import { levelPreference, namePreference } from './preferences.ts';
import { SeatsField } from './SeatsField.tsx';

interface Props {
  readonly entry: GameEntry;
  readonly online: boolean;
  readonly onClose: () => void;
}

export default function NewGame({ entry, online, onClose }: Props) {
  const { game, words } = entry;
  const { Options } = useScreen(game.id);
  const [players, setPlayers] = useState<Player[]>([
    { kind: 'person', name: namePreference.get() },
    online ? { kind: 'free' } : usualComputer(entry),
  ]);
  const [options, setOptions] = useState(game.defaults);
  const [goal, setGoal] = useState<string | null>(null);
  const [clock, setClock] = useState(NO_CLOCK);
  const [attempt, setAttempt] = useState<{ busy?: boolean; problem?: string }>({});

  const resizable = 'Players' in game.defaults;
  const chosen = { ...options, ...(resizable && { Players: String(players.length) }) };
  const begun = begin(game, { ...differences(chosen, game.defaults), ...matchHeaders(goal, players.length) });

  async function start(event: FormEvent) {
    event.preventDefault();
    if (!begun.ok || attempt.busy) return;
    remember(players);
    if (!online) return goInstead('game', startGame(begun.value, localPlayers(players)));
    setAttempt({ busy: true });
    try {
      goInstead('table', await hostTable(begun.value.headers, players, controlOf(clock)));
    } catch (error) {
      setAttempt({ problem: messageOf(error) });
    }
  }

  return (
    <Dialog title={online ? `${words.title} with a friend` : words.title} onClose={onClose}>
      <form className="fields" onSubmit={start}>
        <SeatsField
          entry={entry}
          players={players}
          onChange={setPlayers}
          online={online}
          resizable={resizable}
        />
        {online && <ClockField draft={clock} onChange={setClock} />}
        <Options headers={chosen} onChange={(changed) => setOptions({ ...options, ...changed })} />
        <MatchField game={game} goal={goal} onChange={setGoal} />
        <div className="dialog-foot">
          <Problem>{begun.ok ? attempt.problem : explain(entry, begun.refusal)}</Problem>
          <Button type="submit" tone="primary" disabled={!begun.ok || attempt.busy}>
            {online ? 'Make the link' : 'Start'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function differences(headers: Headers, defaults: Headers): Headers {
  return Object.fromEntries(Object.entries(headers).filter(([name, value]) => value !== defaults[name]));
}

function matchHeaders(goal: string | null, seats: number): Headers {
  return goal === null ? {} : { Match: goal, Score: Array(seats).fill(0).join('-') };
}

function remember(players: readonly Player[]): void {
  const people = players.filter((player) => player.kind === 'person');
  const computer = players.find((player) => player.kind === 'computer');
  if (people.length === 1) namePreference.set(people[0].name?.trim() ?? '');
  if (computer) levelPreference.set(computer.level);
}
