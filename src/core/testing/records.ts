const NAR_HANDS = 'AH 2C 6S TD QH KD 3S 7H 8C JS'.split(' ');

/** Two hands of NAR, with seat 1 to start. */
export const NAR_DEALT = `[Game "nar"]\n* first 1\n${NAR_HANDS.map((card) => `* card ${card}\n`).join('')}`;

/** Seat 1 wastes a throw that would have won at once, and loses the race. */
export const NARD_BLUNDER = `[Game "nard"]
[Position "6:1 1:1 / 1:2"]
* first 1
* roll 6-1
1 move 6/5 5/off
* roll 2-1
2 move 1/off 1/off
`;
