import type { ReactNode } from 'react';
import { LinkButton } from '../../kit/Button.tsx';
import { Page } from '../page/Page.tsx';
import { href } from '../route.ts';
import { t } from './messages.ts';

/** A page that is reached from "Learn and study", with its heading and the way back. */
export function StudySubpage({
  game,
  title,
  children,
}: {
  game: string;
  title: string;
  children: ReactNode;
}) {
  const back = (
    <LinkButton tone="quiet" icon="back" href={href('study', game)}>
      {t('back')}
    </LinkButton>
  );
  return (
    <Page title={title} narrow links={back}>
      <h1>{title}</h1>
      {children}
    </Page>
  );
}
