import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { Trouble } from './Page.tsx';

/** Catches a page that failed to load or to draw, so that the player is never left with a blank screen. */
export class CrashGuard extends Component<{ children: ReactNode }, { problem: string | null }> {
  override state = { problem: null };

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) };
  }

  override render() {
    if (this.state.problem === null) return this.props.children;
    const reload = (
      <Button tone="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Trouble title="This page could not be shown" actions={reload}>
        Your saved games are untouched. The cause: {this.state.problem}
      </Trouble>
    );
  }
}
