// An outside bot for any game: narhall arena nard "cmd:node examples/bot.mjs" random
import { createInterface } from 'node:readline';

// It hits, strikes and attacks when it can, and otherwise plays anything.
const EAGER = /\*|^strike|^attack/;

for await (const line of createInterface({ input: process.stdin })) {
  const { legal, seed } = JSON.parse(line);
  const eager = legal.filter((action) => EAGER.test(action));
  const choices = eager.length > 0 ? eager : legal;
  console.log(JSON.stringify({ action: choices[seed % choices.length] }));
}
