import type { Screen } from '../../../kit/screen.ts';
import type { Event, View } from '../rules/index.ts';
import { Board } from './Board.tsx';
import { Explorer } from './Explorer.tsx';
import { lessons } from './lessons/index.ts';
import { Options } from './Options.tsx';
import { queries } from './summaries.ts';

export const narScreen: Screen<View, Event> = {
  Board,
  Options,
  // Only a reversed Two asks a seat to act out of turn, and it picks among cards that everyone can see.
  privacy: ({ seat, turn }) => (seat === turn.seat ? 'curtain' : 'covered'),
  queries,
  lessons,
  explorer: { title: 'Stack explorer', Page: Explorer },
};
