// Plays NAR from what a screen reader is told: roles and names, and nothing of the picture.
import { click, whenAsked } from '../support/board.ts';

const CARD = /Can be played|Can be discarded/;
const DROP = /Play \S+ here/;
const WANTED = [DROP, /Ready to draw/, CARD, /Can be named/, /Ready to use/];

/** Makes the decision that the board asks for. Resolves to false if the game is over instead. */
export function playOneDecision(page, press = click) {
  return whenAsked(page, press, async (board, taken) => {
    const button = (name) => board.getByRole('button', { name }).first();
    const told = await board.ariaSnapshot();
    const wanted = WANTED.find((name) => name.test(told));
    await press(button(wanted ?? 'End turn'));
    if (wanted === CARD) await press(button(/Can be played/.test(told) ? DROP : /Discard .+ here/));

    const anyway = button('Do it anyway');
    await taken.or(anyway).first().waitFor();
    if (await anyway.count()) await press(anyway);
  });
}
