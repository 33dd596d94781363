import {
  type ComponentProps,
  createContext,
  memo,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Choice, Problem, Toggle } from '../../kit/fields.tsx';
import { pacePreference } from '../../kit/motion.ts';
import { usePreference } from '../../kit/preferences.ts';
import { soundPreference } from '../../kit/sound.ts';
import { useStore } from '../browser/Store.ts';
import { themePreference } from '../browser/theme.ts';
import { LANGUAGES, languageChoice } from '../language/choice.ts';
import { t } from './messages.ts';

const THEMES = ['system', 'light', 'dark'] as const;
const PACES = ['relaxed', 'quick', 'instant'] as const;

const Opener = createContext<Pick<ComponentProps<'button'>, 'onClick' | 'ref'>>({});

/** Another language draws the pages afresh, so the dialog where it is chosen stands outside them. */
export function WithSettings({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLButtonElement>(null);
  const opener = useMemo(() => ({ ref, onClick: () => setOpen(true) }), []);
  const [location] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it closes when the page is left
  useEffect(() => () => setOpen(false), [location]);
  function close() {
    flushSync(() => setOpen(false));
    // The button that had the focus may have gone with the old language.
    ref.current?.focus();
  }
  return (
    <Opener value={opener}>
      {children}
      {open && <Settings onClose={close} />}
    </Opener>
  );
}

export const SettingsButton = memo(function SettingsButton() {
  return (
    <Button tone="quiet" icon="sliders" iconOnly {...use(Opener)}>
      {t('settings')}
    </Button>
  );
});

function Settings({ onClose }: { onClose: () => void }) {
  const [theme, setTheme] = usePreference(themePreference);
  const [pace, setPace] = usePreference(pacePreference);
  const [sound, setSound] = usePreference(soundPreference);
  const themes = THEMES.map((theme) => ({ value: theme, label: t('themeName', { theme }) }));
  const paces = PACES.map((pace) => ({
    value: pace,
    label: t('paceName', { pace }),
    about: t('paceAbout', { pace }),
  }));
  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <div className="fields">
        <LanguageField />
        <Choice label={t('theme')} value={theme} options={themes} onChange={setTheme} />
        <Choice label={t('pace')} value={pace} options={paces} onChange={setPace} />
        <Toggle checked={sound} onChange={setSound}>
          {t('sound')}
        </Toggle>
      </div>
    </Dialog>
  );
}

function LanguageField() {
  const { tag } = useStore(languageChoice);
  const [failed, setFailed] = useState(false);
  const options = Array.from(LANGUAGES, ([value, { name }]) => ({ value, label: name, lang: value }));
  const choose = (chosen: string) => languageChoice.choose(chosen).catch(() => setFailed(true));
  return (
    <div>
      <Choice label={t('language')} value={tag} options={options} onChange={choose} />
      <Problem>{failed && t('languageNotFetched')}</Problem>
    </div>
  );
}
