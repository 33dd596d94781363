import { translator } from '../../text/translator.ts';

export const t = translator('web.progress', {
  heading: 'Your progress',

  nextLevel: 'The level to play next',
  noResults: 'Finish a few games against the computer, and this will say which level suits you.',
  tooFew:
    'You have won {won, number} of {games, plural, one {# game} other {# games}} at level {last, number}. Play a few more before you change.',
  up: 'You have won {won, number} of your last {games, plural, one {# game} other {# games}} at level {last, number}. Try level {level, number}.',
  down: 'You have won {won, number} of your last {games, plural, one {# game} other {# games}} at level {last, number}. Level {level, number} will give you closer games.',
  stay: 'You have won {won, number} of your last {games, plural, one {# game} other {# games}} at level {last, number}. Stay with it.',
  playLevel: 'Play level {level, number}',

  errorRate: 'Error rate',
  noReviews: 'Press Review at the end of a game. Once it has been judged, it counts here.',
  recentPr:
    '{games, plural, =1 {Your PR is {rate} in your one reviewed game.} other {Your PR is {rate} over your last # reviewed games.}}',
  recentLoss:
    '{games, plural, =1 {You give up {rate} per choice in your one reviewed game.} other {You give up {rate} per choice over your last # reviewed games.}}',
  rateBefore:
    '{games, plural, =1 {In the game before, it was {rate}.} other {In the # before, it was {rate}.}}',
  aboutPr: 'PR is 500 times the equity given up per decision. Lower is better.',
  aboutLoss: 'That is the chance of winning that an average choice costs you. Lower is better.',
  aboutGraph:
    'The dots cover {games, plural, one {# game} other {# games}}, and the line is their running average.',
  graph: 'Error rate over {games, plural, one {# game} other {# games}}, from {from} to {to}',

  weakestThemes: 'Weakest themes',
  theme: 'Theme',
  slips: 'Slips',
  shareOfLoss: 'Share of loss',
  aboutThemes: '{games, plural, =1 {From your one reviewed game.} other {From your last # reviewed games.}}',
  practise: 'Try your mistakes again',

  results: 'Results against each level',
  level: 'Level',
  won: 'Won',
  tied: 'Tied',
  lost: 'Lost',
  score: 'Score',
  aboutResults: 'From the finished games in this browser between you and one computer.',

  puzzles: 'Puzzles',

  countGame: 'Count for my progress, as {name}',
  counted:
    '{slips, plural, =0 {Counted, with no slips.} one {Counted. # slip will come back in <deck>Your mistakes</deck>.} other {Counted. # slips will come back in <deck>Your mistakes</deck>.}}',
  countsOnceJudged: 'It counts once it has all been judged.',
  notStored: 'The browser would not store this, so it counts only until the page closes.',
  uncountTitle: 'Take this out of your progress?',
  uncountAbout: 'Its slips leave your mistakes, and your tries at them are forgotten.',
  uncount: 'Yes, take it out',
});
