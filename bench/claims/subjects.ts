import { narSubject } from './nar.ts';
import { nardSubject } from './nard.ts';
import { narorkSubject } from './narork.ts';
import type { Settings, Subject } from './study.ts';

export const SUBJECTS: Readonly<Record<string, (settings: Settings) => Subject>> = {
  nard: nardSubject,
  nar: narSubject,
  narork: narorkSubject,
};
