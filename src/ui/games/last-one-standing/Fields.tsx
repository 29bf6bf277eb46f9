import { Flag, Swords, type LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { GOALS, MOST_LIVES } from '../../../games/last-one-standing/entry';
import { SHAPES } from '../../../physics/block';
import { usualLives } from '../../../rules/last-one-standing/set-up';
import type { StandingChoices } from '../../../rules/last-one-standing/types';
import type { FieldsProps } from '../../kit/box';
import segment from '../../kit/segment.module.css';
import { SHAPE_ICONS } from '../../kit/shape-icons';
import styles from './Fields.module.css';
import { freeStackingText } from './words/free-stacking';
import { standingRulesText } from './words/rules';

const text = standingRulesText.setUp;

interface Segment {
  readonly name: string;
  readonly icon: LucideIcon;
  readonly chosen: boolean;
  readonly choose: () => void;
}

function Segments({ label, segments }: { label: string; segments: readonly Segment[] }) {
  const group = useId();
  return (
    <div className={styles.segments} role="radiogroup" aria-label={label}>
      {segments.map(({ name, icon: Icon, chosen, choose }) => (
        <label key={name}>
          <input
            type="radio"
            className={segment.radio}
            name={group}
            checked={chosen}
            onChange={choose}
          />
          <Icon size="1.2em" aria-hidden /> {name}
        </label>
      ))}
    </div>
  );
}

const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

export function Fields({ seats, choices, onChange }: FieldsProps<StandingChoices>) {
  const { together, lives, blocks = 'hex' } = choices;
  const choose = (change: StandingChoices) => onChange({ ...choices, ...change });
  const forms = text.forms[seats.length === 1 ? 'one' : 'several'];
  return (
    <fieldset className={styles.fields}>
      <legend>{text.title}</legend>
      <Segments
        label={text.form}
        segments={[
          {
            name: forms.usual,
            icon: seats.length === 1 ? SHAPE_ICONS[blocks] : Swords,
            chosen: together === undefined,
            choose: () => choose({ together: undefined }),
          },
          {
            name: forms.together,
            icon: Flag,
            chosen: together !== undefined,
            choose: () => choose({ together: GOALS.usual }),
          },
        ]}
      />
      <Segments
        label={text.blocks}
        segments={SHAPES.map((shape) => ({
          name: freeStackingText.shapes[shape],
          icon: SHAPE_ICONS[shape],
          chosen: shape === blocks,
          choose: () => choose({ blocks: shape }),
        }))}
      />
      <div className={styles.numbers}>
        <label>
          {text.lives}
          <select
            value={lives ?? ''}
            onChange={({ target }) => choose({ lives: Number(target.value) || undefined })}
          >
            <option value="">{text.usual(usualLives({ seats: seats.length, together }))}</option>
            {range(1, MOST_LIVES).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        {together !== undefined && (
          <label>
            {text.goal}
            <select
              value={together}
              onChange={({ target }) => choose({ together: Number(target.value) })}
            >
              {range(GOALS.least, GOALS.most).map((height) => (
                <option key={height}>{height}</option>
              ))}
            </select>
          </label>
        )}
      </div>
    </fieldset>
  );
}
