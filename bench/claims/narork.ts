import { share } from './estimates.ts';
import { type Finding, linesFor } from './findings.ts';
import {
  archetypeFinding,
  archetypeStudy,
  type HandGame,
  redrawFindings,
  redrawStudy,
} from './narork-hands.ts';
import { pairedLine, type Rung, styleFindings, stylesStudy } from './narork-styles.ts';
import type { Settings, Subject } from './study.ts';

const LADDER_MINUTES = 4.5;

export function narorkSubject(settings: Settings): Subject {
  const { ladder } = settings;
  // Higher levels cost more a game, so they get more of the time.
  const parts = (ladder.length * (ladder.length + 1)) / 2;
  const styles = ladder.map((level, i) => stylesStudy(level, (LADDER_MINUTES * (i + 1)) / parts, settings));
  const redraw = redrawStudy(settings);
  const archetypes = archetypeStudy(settings);
  return {
    title: 'Narork',
    studies: [...styles, redraw, archetypes],
    findings(observed) {
      const rungs = ladder.map((level, i) => ({ level, games: observed(styles[i]) }));
      return [
        ...styleFindings(rungs),
        archetypeFinding(observed(archetypes)),
        ...redrawFindings(observed(redraw)),
        darkFinding(rungs, observed(redraw), observed(archetypes)),
      ];
    },
  };
}

function darkFinding(
  rungs: readonly Rung[],
  redraws: readonly HandGame[],
  archetypes: readonly HandGame[],
): Finding {
  const darkScore = (game: { readonly darkScore: number }) => game.darkScore;
  return {
    id: 'narork-dark',
    question: 'Does dark have an edge?',
    method:
      'The games of all the studies above. In each, both colours get every style and hand size equally often.',
    measure: "Dark's score",
    unit: 'share',
    par: 0.5,
    lines: [
      ...rungs.map(({ level, games }) => pairedLine(`Styles, level ${level}`, games, darkScore)),
      ...linesFor(
        [
          ['Redraw games', redraws],
          ['Archetype games', archetypes],
        ],
        (games) => share(games.map(darkScore)),
      ),
    ],
  };
}
