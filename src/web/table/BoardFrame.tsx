import { type MouseEvent, type ReactNode, useState } from 'react';
import type { GameEntry } from '../../catalogue/summaries.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Deferred } from '../../kit/Deferred.tsx';
import { ShowRule } from '../../kit/Prompt.tsx';
import { SettingsButton } from '../page/Settings.tsx';
import { href } from '../route.ts';
import { RulesDialog } from '../rules/Rules.tsx';
import { t } from './messages.ts';
import './frame.css';

export interface FrameProps {
  readonly entry: GameEntry;
  readonly heading?: string;
  readonly back?: { readonly to: string; readonly label: string };
  /** Buttons for the bar, which are in reach on every screen. */
  readonly tools?: ReactNode;
  /** Always in sight: beside the board, or above it on a phone. */
  readonly summary?: ReactNode;
  readonly notices?: ReactNode;
  /** Beside the board, or in a drawer on a phone. Anything marked `data-closes-drawer` shuts the drawer. */
  readonly panel: ReactNode;
  readonly panelLabel?: string;
  /** Puts a dot on the drawer's button. */
  readonly news?: boolean;
  readonly onDrawer?: () => void;
  readonly children: ReactNode;
}

/** The frame of every page with a board: games, lessons and reviews. It fills the window and never scrolls. */
export function BoardFrame(props: FrameProps) {
  const { entry, heading = entry.words.title, back = { to: href(), label: t('allGames') } } = props;
  const { panelLabel = t('panel') } = props;
  const [rule, setRule] = useState<string | null>(null);
  const [drawer, setDrawer] = useState(false);
  const toggleDrawer = () => {
    setDrawer(!drawer);
    props.onDrawer?.();
  };
  const closeIfAsked = ({ target }: MouseEvent) =>
    drawer && target instanceof Element && target.closest('[data-closes-drawer]') && setDrawer(false);

  return (
    <ShowRule value={setRule}>
      <main className="frame" data-drawer={drawer} onClickCapture={closeIfAsked}>
        <div className="frame-bar">
          <Deferred flushOn={drawer}>
            <LinkButton tone="quiet" icon="back" iconOnly href={back.to}>
              {back.label}
            </LinkButton>
            <h1>{heading}</h1>
            {props.tools}
            <Button tone="quiet" icon="book" iconOnly onClick={() => setRule('')}>
              {t('rules')}
            </Button>
            <SettingsButton />
            <Button
              tone="quiet"
              icon={drawer ? 'close' : 'menu'}
              iconOnly
              className="frame-drawer-button"
              aria-expanded={drawer}
              data-news={props.news}
              onClick={toggleDrawer}
            >
              {panelLabel}
            </Button>
          </Deferred>
        </div>
        <div className="frame-summary">{props.summary}</div>
        <div className="frame-notices">{props.notices}</div>
        <div className="frame-board" data-closes-drawer>
          {props.children}
        </div>
        <section className="frame-panel" aria-label={panelLabel}>
          {props.panel}
        </section>
      </main>
      {rule !== null && <RulesDialog game={entry.game.id} anchor={rule} onClose={() => setRule(null)} />}
    </ShowRule>
  );
}

interface NoticeProps {
  readonly tone?: 'plain' | 'good' | 'bad';
  readonly title?: string;
  readonly actions?: ReactNode;
  readonly onDismiss?: () => void;
  readonly children?: ReactNode;
}

/** Something that needs seeing, beside the board and never over it. */
export function Notice({ tone = 'plain', title, actions, onDismiss, children }: NoticeProps) {
  return (
    <div className="notice" data-tone={tone}>
      <div className="notice-text" role={tone === 'bad' ? 'alert' : 'status'}>
        {title && <h2>{title}</h2>}
        {children}
      </div>
      {onDismiss && (
        <Button tone="quiet" icon="close" iconOnly onClick={onDismiss}>
          {t('dismiss')}
        </Button>
      )}
      {actions && <div className="button-row">{actions}</div>}
    </div>
  );
}
