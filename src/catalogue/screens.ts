import type { ComponentType } from 'react';

import type { Screen } from '../kit/screen.ts';

/** A game's screen is fetched only when it is opened. */
export const SCREENS: Readonly<Record<string, () => Promise<Screen>>> = {};

export const EMBLEMS: Readonly<Record<string, ComponentType>> = {};
