import type { Screen } from '../../../kit/screen.ts';
import type { Event, View } from '../rules/index.ts';
import { Board } from './Board.tsx';
import attacking from './lessons/attacking.txt?raw';
import moving from './lessons/moving.txt?raw';
import secrets from './lessons/secrets.txt?raw';
import settingUp from './lessons/setting-up.txt?raw';
import sticks from './lessons/sticks.txt?raw';
import winning from './lessons/winning.txt?raw';
import { Options } from './Options.tsx';
import { queries } from './queries.ts';

export const narorkScreen: Screen<View, Event> = {
  Board,
  Options,
  privacy: ({ phase }) => (phase === 'hands' || phase === 'equipping' ? 'curtain' : 'covered'),
  queries,
  lessons: [moving, attacking, sticks, secrets, settingUp, winning],
};
