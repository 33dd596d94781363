import { translator } from '../../text/translator.ts';

const DIFFICULTY = '{difficulty, select, easy {easy} medium {medium} other {hard}}';

export const t = translator('web.puzzles', {
  heading: 'Puzzles',
  headingOf: '{game} puzzle',
  ofTheDay: 'Puzzle of the day',
  aboutTheDay: 'The same for everyone, with a new one at midnight UTC.',
  solved: 'Solved',
  missed: 'Missed',
  next: 'Next puzzle',
  aboutNext: 'One that suits your rating.',
  allSolved: 'You have solved them all.',
  themes: 'By theme',
  solvedOf: '{solved, number} of {count, number} solved',

  yourRating: 'Your puzzle rating',
  noRating: 'Try a puzzle to get one. Only your first try at each counts.',
  rating:
    '{rating, number, ::group-off}{settled, select, no { (provisional)} other {}}, with {solved, number} solved of {tried, plural, one {# puzzle} other {# puzzles}} tried.',

  toPlay: '{name} to play',
  findBest: 'Find the best action. Any that is as good counts.',
  findWin: 'You can win in this turn, whatever cards are hidden. Find the first step.',
  right: 'Right. {advice}',
  wrong: 'There is something clearly better. Try again.',
  thenWins: 'Then you win with {actions}.',
  quoted: '“{action}”',
  rival: 'The best of the rest is “{action}”, which gives up {cost, number, percent}.',
  difficulty: `This puzzle is ${DIFFICULTY}, rated {rating, number, ::group-off}.`,
  newRating: 'Your rating is now {rating, number, ::group-off} ({change, number, ::sign-always}).',
  analyse: 'Analyse',
  noSuchPuzzle: 'There is no such puzzle in this version of Narhall.',
});
