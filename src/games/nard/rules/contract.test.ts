import { describeContract } from '../../../core/testing/contract.ts';
import { longNardyWords, nardWords } from '../words/index.ts';
import { longNardy, nard } from './index.ts';
import { checkConserved } from './testing/tables.ts';

describeContract({
  game: nard,
  words: nardWords,
  variants: [{}, { Layout: 'ancientgames', Doublets: 'twice', BearOff: 'exact', Match: '3', Score: '2-1' }],
  checkConserved,
  games: 3,
});

describeContract({ game: longNardy, words: longNardyWords, variants: [{}], checkConserved, games: 3 });
