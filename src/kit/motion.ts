import { mediaMatches } from './media.ts';
import { preference } from './preferences.ts';

export type Pace = 'relaxed' | 'quick' | 'instant';

export const pacePreference = preference<Pace>('pace', 'relaxed');

export const OWN_MOVE_MS = 200;
export const OTHER_MOVE_MS = 450;

const PACE_FACTORS: Readonly<Record<Pace, number>> = { relaxed: 1, quick: 0.5, instant: 0 };

/** A pause for reading or watching, shortened by the player's pace. */
export function pauseMs(relaxed: number): number {
  return relaxed * (PACE_FACTORS[pacePreference.get()] ?? 1);
}

/** How long an animation takes: no time at all for those who ask for reduced motion. */
export function motionMs(relaxed: number): number {
  return mediaMatches('(prefers-reduced-motion: reduce)') ? 0 : pauseMs(relaxed);
}
