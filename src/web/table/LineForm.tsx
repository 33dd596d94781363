import { type ComponentProps, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Problem } from '../../kit/fields.tsx';

interface Props extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  readonly label: string;
  readonly submitLabel: string;
  /** Resolves to why not, if the line was refused. It then stays in the box. */
  readonly onSubmit: (line: string) => Promise<string | null>;
}

/** One line of text to send: an action, or chat. */
export function LineForm({ label, submitLabel, onSubmit, ...input }: Props) {
  const [line, setLine] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function send() {
    if (line.trim() === '') return;
    const refused = await onSubmit(line);
    setProblem(refused);
    if (!refused) setLine((current) => (current === line ? '' : current));
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <form
        className="line-form"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <input
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          value={line}
          onChange={(event) => {
            setLine(event.target.value);
            setProblem(null);
          }}
          {...input}
        />
        <Button type="submit" icon="next" iconOnly>
          {submitLabel}
        </Button>
      </form>
    </>
  );
}
