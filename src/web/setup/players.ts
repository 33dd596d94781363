import type { GameEntry } from '../../catalogue/games.ts';
import type { Seat } from '../../core/game.ts';
import type { LocalPlayer } from '../local/saves.ts';
import type { Player } from '../table/players.ts';
import { levelPreference, namePreference } from './preferences.ts';

export function usualComputer({ repertoire }: GameEntry): LocalPlayer & { kind: 'computer' } {
  return { kind: 'computer', level: Math.max(1, Math.min(levelPreference.get(), repertoire.levels)) };
}

/** One person in `seat`, and the computer in all the others. */
export function againstComputer(entry: GameEntry, seat: Seat, seats: number): LocalPlayer[] {
  return Array.from({ length: seats }, (_, index) =>
    index + 1 === seat ? { kind: 'person', name: namePreference.get() } : usualComputer(entry),
  );
}

export function localPlayers(players: readonly Player[]): LocalPlayer[] {
  return players.map((player) =>
    player.kind === 'computer'
      ? player
      : { kind: 'person', name: (player.kind === 'person' && player.name?.trim()) || '' },
  );
}
