import type { CatalogueEntry } from '../../games/entry';
import { HAND_LEVELS, type HandLevel } from '../../hands/hand';
import type { SeatChoice } from '../../storage/people/seat-choice';
import styles from './SetUp.module.css';
import { setUpText } from './words/set-up';

const text = setUpText.bot;
const NO_STYLE = 'none';

interface BotChoicesProps {
  readonly game: CatalogueEntry;
  readonly seat: number;
  readonly choice: SeatChoice;
  readonly onChange: (choice: Partial<SeatChoice>) => void;
}

/** What is chosen for a bot besides its level: which rival it is, and how well it stacks. */
export function BotChoices({ game: { rivals, shape }, seat, choice, onChange }: BotChoicesProps) {
  if (!rivals && !shape) return null;
  return (
    <div className={styles.bot}>
      {rivals && (
        <select
          aria-label={text.style(seat)}
          value={choice.style === null ? NO_STYLE : (choice.style ?? '')}
          onChange={({ target: { value } }) =>
            onChange({ style: value === NO_STYLE ? null : value || undefined })
          }
        >
          <option value="">{text.inTurn}</option>
          {Object.entries(rivals).map(([style, name]) => (
            <option key={style} value={style}>
              {name}
            </option>
          ))}
          <option value={NO_STYLE}>{text.noStyle}</option>
        </select>
      )}
      {shape && (
        <select
          aria-label={text.hand(seat)}
          value={choice.hand ?? ''}
          onChange={({ target }) => onChange({ hand: (target.value as HandLevel) || undefined })}
        >
          <option value="">{text.ownHand}</option>
          {HAND_LEVELS.map((hand) => (
            <option key={hand} value={hand}>
              {text.hands[hand]}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
