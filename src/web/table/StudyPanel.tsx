import type { ComponentProps } from 'react';
import { ActionBox } from './ActionBox.tsx';
import { DescribeButton } from './Describe.tsx';
import { Log } from './Log.tsx';

interface Props extends ComponentProps<typeof DescribeButton> {
  /** Absent while no action is asked for. */
  readonly play?: (action: string) => void;
}

const stayHere = () => {};

/** The panel beside a lesson or a puzzle: what has happened, and ways to play without the board. */
export function StudyPanel({ play, ...position }: Props) {
  async function playTyped(action: string) {
    play?.(action);
    return play ? null : 'No action is asked for just now.';
  }
  return (
    <>
      <Log
        events={position.events}
        words={position.entry.words}
        name={position.name}
        selected={null}
        onSelect={stayHere}
      />
      <ActionBox onAction={playTyped} />
      <DescribeButton {...position} />
    </>
  );
}
