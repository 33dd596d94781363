import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { Route, Router, Switch, useRoute } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { findSummary, type GameEntry } from '../catalogue/summaries.ts';
import { queryClient } from './api/queries.ts';
import { useStore } from './browser/Store.ts';
import { Home } from './home/Home.tsx';
import { languageChoice } from './language/choice.ts';
import { Banner } from './online/Banner.tsx';
import { ErrorBoundary } from './page/ErrorBoundary.tsx';
import { Loading, NoSuchPage } from './page/Page.tsx';
import { WithSettings } from './page/Settings.tsx';
import { useEntry } from './page/useScreen.ts';
import { useArchiveLoaded } from './saves/archiving.ts';

const LocalGame = lazy(() => import('./local/LocalGame.tsx'));
const OnlineGame = lazy(() => import('./online/OnlineGame.tsx'));
const AnalysisPage = lazy(() => import('./analysis/AnalysisPage.tsx'));
const AnalysisStart = lazy(() => import('./analysis/StartPage.tsx'));
const EditorPage = lazy(() => import('./editor/EditorPage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const StudyPage = lazy(() => import('./study/StudyPage.tsx'));
const PuzzlesPage = lazy(() => import('./puzzles/PuzzlesPage.tsx'));
const PuzzlePage = lazy(() => import('./puzzles/PuzzlePage.tsx'));
const DeckPage = lazy(() => import('./deck/DeckPage.tsx'));
const ProgressPage = lazy(() => import('./progress/ProgressPage.tsx'));
const Club = lazy(() => import('./club/Club.tsx'));
const RulesPage = lazy(() => import('./rules/RulesPage.tsx'));
const PrintPage = lazy(() => import('./print/PrintPage.tsx'));

/** The home page, bare or under one of its dialogs. */
const HOME = /^\/(?<dialog>new|invite|open|)(\/(?<game>[^/]*)|$)/;
const CLUB =
  /^\/(?<tab>lobby|tournaments?|ratings|player|games|me|key|join|operator)(\/(?<subject>[^/]*)(\/(?<detail>[^/]*))?|$)/;
/** The pages that wait for the archive. */
const READS_SAVES = /^\/(game|open|review|board|analysis|editor|deck|progress)(\/|$)/;

export function App() {
  // Pages hold sentences in their state, so another language starts them afresh, from what is saved.
  const { tag } = useStore(languageChoice);
  return (
    <QueryClientProvider client={queryClient}>
      <Router hook={useHashLocation}>
        <WithSettings>
          <Pages key={tag} />
        </WithSettings>
      </Router>
    </QueryClientProvider>
  );
}

/** A page starts afresh when its key changes, and keeps its state while only the rest of the address does. */
const page = (key: string, content: ReactNode) => <ErrorBoundary key={key}>{content}</ErrorBoundary>;

function Pages() {
  const [, table] = useRoute('/table/:id/*?');
  const [readsSaves] = useRoute(READS_SAVES);
  if (!useArchiveLoaded() && readsSaves) return <Loading />;
  return (
    <>
      <Banner openTable={table?.id} />
      <Switch>
        <Route path={HOME}>
          {({ dialog, game }) => page('home', <Home dialog={dialog} entry={findSummary(game)} />)}
        </Route>
        <Route path={CLUB}>
          {({ tab = '', subject = '', detail }) =>
            page('club', <Club page={tab} subject={subject} detail={detail} />)
          }
        </Route>
        <Route path="/game/:id?/*?">{({ id = '' }) => page(`game/${id}`, <LocalGame id={id} />)}</Route>
        <Route path="/table/:id?/*?">{({ id = '' }) => page(`table/${id}`, <OnlineGame id={id} />)}</Route>
        <Route path="/review/:packed?/:seat?/*?">
          {({ packed = '', seat, '*': tail }) =>
            page(
              `review/${packed}`,
              <AnalysisPage source={{ packed, seat: Number(seat) || 1 }} tail={tail} />,
            )
          }
        </Route>
        <Route path="/board/:id?/*?">
          {({ id = '', '*': tail }) => page(`board/${id}`, <AnalysisPage source={{ id }} tail={tail} />)}
        </Route>
        <Route path="/analysis/:game?/*?">
          {({ game }) => page('analysis', <AnalysisStart game={game} />)}
        </Route>
        <Route path="/study/:game?/*?">{({ game }) => page('study', <StudyPage game={game} />)}</Route>
        <Route path="/puzzles/:game/:id/:by?">
          {({ game, id, by }) =>
            gamePage(game, (entry) => <PuzzlePage entry={entry} id={id} byTheme={by === 'theme'} />)
          }
        </Route>
        <Route path="/puzzles/:game?">{({ game }) => page('puzzles', <PuzzlesPage game={game} />)}</Route>
        <Route path="/deck/*?">{page('deck', <DeckPage />)}</Route>
        <Route path="/progress/:game?/*?">
          {({ game }) => page('progress', <ProgressPage game={game} />)}
        </Route>
        <Route path="/editor/:game?/*?">
          {({ game = '' }) => gamePage(game, (entry) => <EditorPage entry={entry} />)}
        </Route>
        <Route path="/learn/:game?/:lesson?/*?">
          {({ game = '', lesson }) => gamePage(game, (entry) => <LearnPage entry={entry} lesson={lesson} />)}
        </Route>
        <Route path="/rules/:game?/:anchor?/*?">
          {({ game = '', anchor }) => gamePage(game, (entry) => <RulesPage entry={entry} anchor={anchor} />)}
        </Route>
        <Route path="/print/:game?/:what?/:options?/*?">
          {({ game = '', what, options }) =>
            gamePage(game, (entry) => <PrintPage entry={entry} what={what} options={options} />)
          }
        </Route>
        <Route>{page('none', <NoSuchPage />)}</Route>
      </Switch>
    </>
  );
}

type Draw = (entry: GameEntry) => ReactNode;

const WithGame = ({ game, draw }: { game: string; draw: Draw }) => draw(useEntry(game));

function gamePage(game: string, draw: Draw) {
  return page(game, findSummary(game) ? <WithGame game={game} draw={draw} /> : <NoSuchPage />);
}
