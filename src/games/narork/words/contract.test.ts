import { describeContract } from '../../../core/testing/contract.ts';
import { narork } from '../rules/index.ts';
import { checkConserved, swapSecrets } from '../rules/testing/secrets.ts';
import { narorkWords } from './index.ts';

describeContract({
  game: narork,
  words: narorkWords,
  variants: [{}, { Mountains: 'none', Strikes: 'all', TurnLimit: '150' }],
  checkConserved,
  swapSecrets,
  games: 3,
  mostSteps: 700,
});
