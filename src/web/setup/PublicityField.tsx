import { Toggle } from '../../kit/fields.tsx';

interface Publicity {
  readonly listed: boolean;
  readonly rated: boolean;
}

interface Props {
  readonly chosen: Publicity;
  /** False while the computer has a seat. */
  readonly rateable: boolean;
  readonly onChange: (chosen: Publicity) => void;
}

export function PublicityField({ chosen, rateable, onChange }: Props) {
  return (
    <div>
      <Toggle checked={chosen.listed} onChange={(listed) => onChange({ ...chosen, listed })}>
        Show it in the lobby, for anyone to join or watch
      </Toggle>
      {rateable && (
        <Toggle checked={chosen.rated} onChange={(rated) => onChange({ ...chosen, rated })}>
          Rated
        </Toggle>
      )}
    </div>
  );
}
