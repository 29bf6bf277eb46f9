import { Hexagon, RectangleHorizontal } from 'lucide-react';
import type { Face } from '../../../../physics/block';
import { MOST_STARTING_BLOCKS } from '../../../../physics/setting-ranges';
import { Slider } from '../../controls/Slider';
import { labSettingsText } from '../words/settings';
import styles from './StartingBlocks.module.css';

const COUNTS = { least: 1, most: MOST_STARTING_BLOCKS, step: 1 };
const PROFILES = { flat: RectangleHorizontal, upright: Hexagon };
const FLIPPED = { flat: 'upright', upright: 'flat' } as const;

interface StartingBlocksProps {
  readonly start: readonly Face[];
  readonly onChange: (start: readonly Face[]) => void;
}

export function StartingBlocks({ start, onChange }: StartingBlocksProps) {
  const text = labSettingsText.start;
  return (
    <div>
      <Slider
        wording={text}
        range={COUNTS}
        value={start.length}
        onChange={(length) => onChange(Array.from({ length }, (_, i) => start[i] ?? 'flat'))}
      />
      <div className={styles.blocks}>
        {start.map((face, block) => {
          const Profile = PROFILES[face];
          return (
            <button
              key={block}
              type="button"
              aria-label={text.block(block + 1, face)}
              onClick={() => onChange(start.with(block, FLIPPED[face]))}
            >
              <Profile aria-hidden />
              {text.faces[face]}
            </button>
          );
        })}
      </div>
    </div>
  );
}
