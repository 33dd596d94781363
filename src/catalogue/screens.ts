import type { ComponentType } from 'react';
import { NarEmblem } from '../games/nar/screen/Emblem.tsx';
import { LongNardyEmblem, NardEmblem } from '../games/nard/screen/Emblem.tsx';
import { NarorkEmblem } from '../games/narork/screen/Emblem.tsx';
import type { Screen } from '../kit/screen.ts';

/** A game's screen is fetched only when it is opened. */
export const SCREENS: Readonly<Record<string, () => Promise<Screen>>> = {
  nard: async () => (await import('../games/nard/screen/index.ts')).nardScreen,
  'long-nardy': async () => (await import('../games/nard/screen/index.ts')).longNardyScreen,
  nar: async () => (await import('../games/nar/screen/index.ts')).narScreen,
  narork: async () => (await import('../games/narork/screen/index.ts')).narorkScreen,
};

export const EMBLEMS: Readonly<Record<string, ComponentType>> = {
  nard: NardEmblem,
  'long-nardy': LongNardyEmblem,
  nar: NarEmblem,
  narork: NarorkEmblem,
};
