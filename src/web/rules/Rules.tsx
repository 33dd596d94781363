import { type MouseEvent, Suspense, use, useEffect, useRef, useState } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import { Loading } from '../page/Page.tsx';
import { t } from './messages.ts';
import { rulesPage } from './pages.ts';
import './rules.css';

/** A game's page of the manual, scrolled to a heading. It suspends until the page has been fetched. */
export function RulesText({ game, anchor }: { game: string; anchor?: string }) {
  const { parts, diagrams, lang, dir } = use(rulesPage(game));
  const article = useRef<HTMLElement>(null);

  useEffect(() => {
    if (anchor) article.current?.querySelector(`#rule-${CSS.escape(anchor)}`)?.scrollIntoView();
  }, [anchor]);

  return (
    <article ref={article} className="rules" lang={lang} dir={dir}>
      {parts.map(({ html, diagram, alt }) => {
        const markup = { dangerouslySetInnerHTML: { __html: html } };
        if (!diagram) return html && <div key={html} {...markup} />;
        const Diagram = diagrams[diagram];
        return (
          <figure key={diagram}>
            <div role="img" aria-label={alt} dir="ltr">
              <Diagram />
            </div>
            <figcaption {...markup} />
          </figure>
        );
      })}
    </article>
  );
}

export function RulesDialog({ onClose, ...start }: { game: string; anchor: string; onClose: () => void }) {
  const [shown, setShown] = useState(start);

  // Links between rules stay in the dialog, so the game behind it is not left.
  function follow(event: MouseEvent) {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#/rules/"]') : null;
    if (!link) return;
    event.preventDefault();
    const [, , game, anchor] = (link.getAttribute('href') ?? '').split('/');
    setShown({ game, anchor });
  }

  return (
    <Dialog title={t('rules')} wide onClose={onClose}>
      <div className="rules-in-dialog" onClickCapture={follow}>
        <Suspense fallback={<Loading />}>
          <RulesText key={shown.game} {...shown} />
        </Suspense>
      </div>
    </Dialog>
  );
}
