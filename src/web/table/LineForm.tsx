import { type ComponentProps, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Problem } from '../../kit/fields.tsx';
import { useFresh } from '../../kit/useFresh.ts';
import { t } from './messages.ts';

interface Props extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  readonly label: string;
  readonly submitLabel: string;
  /** Whom the box is for. When that changes it is emptied, but keeps the focus. */
  readonly writer?: string;
  /** A refusal is shown only until this changes. */
  readonly step?: number;
  /** With this name, a line that has not been sent outlasts the box, as when the language is changed. */
  readonly keptAs?: string;
  /** Resolves to why not, if the line was refused. It then stays in the box. */
  readonly onSubmit: (line: string) => Promise<string | null>;
}

const unsent = new Map<string | undefined, string>();

/** One line of text to send: an action, or chat. */
export function LineForm({ label, submitLabel, onSubmit, writer = '', step, keptAs, ...input }: Props) {
  const [line, setLine] = useState(unsent.get(keptAs) ?? '');
  useEffect(() => void (keptAs && unsent.set(keptAs, line)), [keptAs, line]);
  const [lastWriter, setLastWriter] = useState(writer);
  if (writer !== lastWriter) {
    setLastWriter(writer);
    setLine('');
  }
  const [problem, setProblem] = useFresh<string | null>(`${writer} ${step}`, null);
  const sending = useRef(false);

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    if (line.trim() === '' || sending.current) return;
    sending.current = true;
    const refused = await onSubmit(line).finally(() => {
      sending.current = false;
    });
    setProblem(refused);
    if (!refused) setLine((current) => (current === line ? '' : current));
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <form className="line-form" onSubmit={send}>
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

/** Takes the same actions as a record or the terminal. */
export function ActionBox(
  props: Pick<Props, 'writer' | 'step' | 'onSubmit' | 'placeholder'> & { label?: string },
) {
  const labels = { label: t('typeAction'), submitLabel: t('playTyped') };
  return <LineForm {...labels} {...props} autoCapitalize="off" spellCheck={false} dir="ltr" />;
}
