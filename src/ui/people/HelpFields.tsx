import { HAND_LEVELS } from '../../hands/hand';
import { HANDICAP_NAMES } from '../../hands/handicaps';
import type { Help } from '../../storage/people/person';
import { difficultyText } from '../kit/words/difficulty';
import { helpText as text } from './words/help';

type Stacking = Pick<Help, 'hand' | 'handicap'>;

const OWN_HAND = HANDICAP_NAMES.map((handicap): Stacking => ({ handicap, hand: null }));
const ASSISTED = HAND_LEVELS.map((hand): Stacking => ({ handicap: 'none', hand }));

export function describeStacking({ hand, handicap }: Stacking): string {
  return hand ? text.hands[hand] : difficultyText.handicaps[handicap];
}

function Options({ label, offers }: { readonly label: string; readonly offers: Stacking[] }) {
  return (
    <optgroup label={label}>
      {offers.map(describeStacking).map((offer) => (
        <option key={offer}>{offer}</option>
      ))}
    </optgroup>
  );
}

interface HelpFieldProps {
  readonly label: string;
  readonly help: Help;
  readonly onChange: (help: Help) => void;
}

export function StackingField({ label, help, onChange }: HelpFieldProps) {
  return (
    <select
      aria-label={label}
      value={describeStacking(help)}
      onChange={({ target }) =>
        onChange({ ...help, ...[...OWN_HAND, ...ASSISTED][target.selectedIndex] })
      }
    >
      <Options label={text.ownHand} offers={OWN_HAND} />
      <Options label={text.assisted} offers={ASSISTED} />
    </select>
  );
}

export function HeadStartField({ label, help, onChange }: HelpFieldProps) {
  return (
    <select
      aria-label={label}
      value={help.headStart}
      onChange={({ target }) => onChange({ ...help, headStart: target.selectedIndex })}
    >
      {text.headStarts.map((name, level) => (
        <option key={level} value={level}>
          {name}
        </option>
      ))}
    </select>
  );
}
