import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src/cli/options.ts';
import { calibration } from './calibration.ts';
import { beginner, ladder, ownRules, yardstick } from './duels.ts';
import { footprint } from './footprint.ts';
import { targets } from './targets.ts';

const PARTS = { targets, ladder, beginner, yardstick, 'own-rules': ownRules, calibration, footprint };

await new Command('npm run bench -- tables')
  .description(
    'Measure the Nard and Long Nardy opponent. The targets and beginner parts need GNU Backgammon.',
  )
  .addArgument(new Argument('[part]', 'what to measure').choices(Object.keys(PARTS)).default('targets'))
  .option('--games <count>', 'games in each match', wholeNumber(1))
  .option('--plays <count>', 'the most plays to judge, taken from those games', wholeNumber(1))
  .option('--seed <text>', 'the seed of the dice')
  .action(async (part: keyof typeof PARTS, options) =>
    console.log(JSON.stringify(await PARTS[part](options))),
  )
  .parseAsync()
  .catch((error: Error) => {
    console.error(`narhall: ${error.message}`);
    process.exit(1);
  });
