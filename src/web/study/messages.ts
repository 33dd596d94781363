import { translator } from '../../text/translator.ts';

export const t = translator('web.study', {
  heading: 'Learn and study',
  back: 'Study',
  puzzles: 'Puzzles',
  puzzlesAbout: 'A puzzle of the day, and more to suit your rating.',
  lessons: 'Lessons',
  lessonsAbout: 'The rules and then strategy, on the real board.',
  deck: 'Your mistakes',
  deckAbout: 'Slips from all your reviewed games come back until you know them.',
  due: '{count, number} due',
  progress: 'Your progress',
  progressAbout: 'Your error rate, results and weakest themes, and the level to play next.',
  analysis: 'Analysis',
  analysisAbout: 'Try lines, set up a position, or enter a game from a real board.',
});
