import { LineForm } from './LineForm.tsx';

/** Takes the same actions as a record or the terminal. `onAction` resolves to why not, if one was refused. */
export function ActionBox({ onAction }: { onAction: (action: string) => Promise<string | null> }) {
  return (
    <LineForm
      label="Type an action"
      submitLabel="Play the typed action"
      autoCapitalize="off"
      spellCheck={false}
      onSubmit={onAction}
    />
  );
}
