import type { View } from '../rules/index.ts';
import { expectedScore, hasTimeToWin } from './chances.ts';
import { sightOf } from './compact/sight.ts';
import { FULL_PARTY } from './levels.ts';
import { campaignFor } from './plan/campaign.ts';
import { Guard } from './plan/guard.ts';
import { type Outlook, outlookOn } from './plan/outlook.ts';
import { raidersOf } from './plan/raiders.ts';
import type { Temper } from './styles.ts';

const LOSING = 0.4;
/** A plan that has removed nothing in this many turns is no way forward. */
const STALLED = 60;
/** With a lead it plays on, but it does not hold anyone to the turn limit for nothing. */
const STALLED_AHEAD = 120;
const REAL_CHANCE = 0.25;

export function acceptsTie(view: View, temper: Temper): boolean {
  if (view.phase !== 'playing' || view.result) return false;
  const outlook = outlookOn(sightOf(view));
  const { lead, quietFor } = outlook;
  if (lead > 0) return quietFor >= STALLED_AHEAD;
  if (quietFor >= STALLED || !hasTimeToWin(outlook, true)) return true;
  return (lead < 0 && expectedScore(outlook) < LOSING) || !seesWayForward(outlook, temper);
}

/** It asks what it would dare at the end of its patience, not what it would try first. */
function seesWayForward(outlook: Outlook, temper: Temper): boolean {
  const guard = new Guard(outlook, raidersOf(outlook));
  const { siege } = campaignFor({ ...outlook, quietFor: STALLED }, temper, guard, FULL_PARTY);
  return siege !== null && siege.chance >= REAL_CHANCE;
}
