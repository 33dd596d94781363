import { memo, useEffect, useState } from 'react';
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

/** Another language draws the page afresh, and the dialog where it was chosen should still be open. */
let leftOpen = false;

export const SettingsButton = memo(function SettingsButton() {
  const [open, setOpen] = useState(leftOpen);
  useEffect(() => {
    leftOpen = open;
    return () => {
      leftOpen = false;
    };
  }, [open]);
  return (
    <>
      <Button tone="quiet" icon="sliders" iconOnly onClick={() => setOpen(true)}>
        {t('settings')}
      </Button>
      {open && <Settings onClose={() => setOpen(false)} />}
    </>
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
