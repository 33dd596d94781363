import { use, useEffect, useRef } from 'react';
import './rules.css';

const PAGES = import.meta.glob<string>('../../../docs/games/*.md', { import: 'default' });
const loading = new Map<string, Promise<string>>();

/** A game's page of the manual, scrolled to a heading. It suspends until the page has been fetched. */
export function RulesText({ game, anchor }: { game: string; anchor?: string }) {
  const page = loading.get(game) ?? PAGES[`../../../docs/games/${game}.md`]();
  loading.set(game, page);
  const html = use(page);
  const article = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!anchor) return;
    article.current?.querySelector(`#rule-${CSS.escape(anchor)}`)?.scrollIntoView();
  }, [anchor]);

  // biome-ignore lint/security/noDangerouslySetInnerHtml: our own page, made into HTML by the build
  return <article ref={article} className="rules" dangerouslySetInnerHTML={{ __html: html }} />;
}
