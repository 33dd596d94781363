// A match of NAR or Narork in which earlier builds may play: npm run bench -- opponents nar 6 release

import { Argument } from 'commander';
import { gameNamed } from '../../src/catalogue/names.ts';
import { type Flags, matchCommand, playMatch } from './match.ts';

const command = matchCommand('opponents')
  .addArgument(new Argument('<game>').choices(['nar', 'narork']))
  .argument(
    '<player...>',
    "the arena's players, or `release` or `@COMMIT` for that build's level 4, either with `:LEVEL`",
  )
  .parse();
const [game, ...players] = command.args;

try {
  console.log(JSON.stringify(await playMatch(gameNamed(game), players, command.opts<Flags>())));
} catch (error) {
  command.error(`narhall: ${(error as Error).message}`);
}
