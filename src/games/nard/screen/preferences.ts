import { preference } from '../../../kit/preferences.ts';

export const forcedMovesPreference = preference('nard-play-forced-moves', false);

/** Whether a tap picks a man up, to be put down with a second tap, instead of moving it. */
export const pickUpPreference = preference('nard-tap-picks-up', false);
