import { Choice, TextField } from '../../../kit/fields.tsx';
import type { OptionsProps } from '../../../kit/screen.ts';
import { START } from '../rules/index.ts';

const NARD_CHOICES = [
  {
    header: 'Doublets',
    label: 'Doublets',
    options: [
      { value: 'once', label: 'Two moves', about: 'The old rule: a doublet is like any other throw.' },
      { value: 'twice', label: 'Four moves', about: 'A house rule, as in backgammon, for a faster game.' },
    ],
  },
  {
    header: 'BearOff',
    label: 'Bearing off',
    options: [
      {
        value: 'higher',
        label: 'Higher dice count',
        about: 'A die that is too large takes off your highest man.',
      },
      { value: 'exact', label: 'Exact dice only', about: 'A die takes a man off only from its own point.' },
    ],
  },
  {
    header: 'Layout',
    label: 'Starting layout',
    options: [
      { value: 'wikipedia', label: 'Three on the 6 point', about: 'As Wikipedia reconstructs it.' },
      { value: 'ancientgames', label: 'Three on the 7 point', about: 'As ancientgames.org reconstructs it.' },
    ],
  },
];

export function NardOptions({ headers, onChange }: OptionsProps) {
  return (
    <>
      {NARD_CHOICES.map(({ header, ...choice }) => (
        <Choice
          key={header}
          {...choice}
          value={headers[header]}
          onChange={(value) => onChange({ [header]: value })}
        />
      ))}
      <PositionOption headers={headers} onChange={onChange} />
    </>
  );
}

export function PositionOption({ headers, onChange }: OptionsProps) {
  return (
    <TextField
      label="Start from a position"
      value={headers.Position === START ? '' : headers.Position}
      onChange={(text) => onChange({ Position: text.trim() ? text : START })}
      placeholder="24:2 6:13 / 24:2 6:13"
      about="Optional. Light's men as point:men, then a slash, then Dark's. Men not listed are off."
    />
  );
}
