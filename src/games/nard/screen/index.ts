import type { Screen } from '../../../kit/screen.ts';
import type { Event, View } from '../rules/index.ts';
import { Board } from './Board.tsx';
import { queries } from './labels.ts';
import { LONG_NARDY_LESSONS, NARD_LESSONS } from './lessons/index.ts';
import { NardOptions, PositionOption } from './Options.tsx';

const tables = { Board, queries, privacy: () => 'open' as const };

export const nardScreen: Screen<View, Event> = { ...tables, Options: NardOptions, lessons: NARD_LESSONS };

export const longNardyScreen: Screen<View, Event> = {
  ...tables,
  Options: PositionOption,
  lessons: LONG_NARDY_LESSONS,
};
