import { translator } from '../../text/translator.ts';

export const t = translator('web.deck', {
  heading: 'Your mistakes',
  headingOf: 'Your mistakes: {game}',
  study: 'Learn and study',
  cardNumber: 'Mistake {number, number} of {count, number}',
  comesBack: 'This one comes back on {date}',
  skip: 'Skip',
  next: 'Next',
  analyse: 'Analyse',
  empty:
    'There are none yet. Press Review at the end of a game, and your slips will come back here until you know them.',
  done: 'That is all for today. The next are due on {date}.',
  skipped: '{count, plural, one {# mistake is} other {# mistakes are}} still due, for when you come back.',
  damaged: 'The game that this mistake comes from is damaged, so it cannot be set.',
  removeCard: 'Remove this mistake',
  removeTitle: 'Remove this mistake?',
  removeAbout: 'It will not come back. Its game still counts for your progress.',
  remove: 'Remove',
  removeGame: 'Remove that game from my progress',
});
