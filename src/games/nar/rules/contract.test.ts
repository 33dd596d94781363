import { describeContract } from '../../../core/testing/contract.ts';
import { narWords } from '../words/index.ts';
import { nar } from './index.ts';
import { checkConserved, meddle, swapSecrets } from './testing/secrets.ts';

describeContract({
  game: nar,
  words: narWords,
  variants: [
    {},
    { Players: '3', Tokens: '3', Goal: '12', Opening: 'plain' },
    { Players: '4', Tokens: '15', Goal: '40', Sweep: '3', TurnLimit: '150' },
  ],
  checkConserved,
  swapSecrets,
  meddle,
});
