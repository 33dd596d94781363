import type { ReactNode } from 'react';
import type { GameEntry } from '../../catalogue/games.ts';
import type { Outcome, Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import type { Seen } from '../../core/position.ts';
import type { Naming } from '../../core/words.ts';
import type { Player } from './players.ts';

/** A game under way, as the people at this screen know it. Local and online tables both come down to this. */
export interface Sitting {
  readonly entry: GameEntry;
  readonly match: Match | null;
  readonly players: readonly Player[];
  readonly name: Naming;
  /** The one seat that this screen plays, if there is just one. */
  readonly own: Seat | null;
  readonly awaited: readonly Seat[];
  readonly result: Outcome | null;

  readonly seat: Seat;
  readonly step: number;
  readonly view: unknown;
  readonly events: readonly Seen[];
  readonly covered: boolean;
  /** What everyone who can see the screen may know: the seat's own view and events, unless it is covered. */
  readonly open: { readonly view: unknown; readonly events: readonly Seen[] };

  /** Resolves to why not, if the action was refused. */
  play(action: string): Promise<string | null>;
  readonly undo?: () => void;
  viewAt(step: number): Promise<unknown>;
  /** At a rated table, as "1512? +12". */
  ratingOf?(seat: Seat): string | undefined;
  clockOf?(seat: Seat): ReactNode;
}
