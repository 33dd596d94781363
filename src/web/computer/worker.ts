import { expose } from 'comlink';
import { loadOpponent } from '../../catalogue/opponents.ts';
import { type Computer, decide, thinkingAbout } from '../../core/computer.ts';
import { readAsset } from '../../library/assets-browser.ts';

// The worker is only ever sent one seat's view, so it has nothing to cheat with.
const mind = {
  async choose(game: string, view: unknown, computer: Computer) {
    return decide(await loadOpponent(game, readAsset), view, computer);
  },
  async weigh(game: string, view: unknown, computer: Computer, also?: string) {
    return (await loadOpponent(game, readAsset)).weigh(view, thinkingAbout(view, computer), also);
  },
  async acceptsTie(game: string, view: unknown, computer: Computer) {
    return (await loadOpponent(game, readAsset)).acceptsTie(view, thinkingAbout(view, computer));
  },
};

export type Mind = typeof mind;

expose(mind);
