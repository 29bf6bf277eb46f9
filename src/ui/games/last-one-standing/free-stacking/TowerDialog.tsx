import { useEffect, useState } from 'react';
import { SHAPES, type Shape } from '../../../../physics/block';
import type { Preset } from '../../../../physics/preset';
import { PRESET_NAMES, PRESETS } from '../../../../physics/presets';
import type { Bests } from '../../../../storage/personal-bests';
import { listPresets } from '../../../../storage/saved-presets';
import { Button } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { titleOf } from '../../../kit/preset-names';
import { SHAPE_ICONS } from '../../../kit/shape-icons';
import { tellApart } from '../../../kit/tell-apart';
import { freeStackingText as text } from '../words/free-stacking';
import { keyOf, type FreeTower } from './bests';
import styles from './FreeStacking.module.css';

function ShapeHeading({ shape }: { readonly shape: Shape }) {
  const Icon = SHAPE_ICONS[shape];
  return (
    <h3>
      <Icon size="1.2em" aria-hidden /> {text.shapes[shape]}
    </h3>
  );
}

interface TowerDialogProps {
  readonly tower: FreeTower;
  readonly bests: Bests;
  readonly onChoose: (tower: FreeTower) => void;
  readonly onClose: () => void;
}

/** Every shape and preset, one's own too, each with its personal best. */
export function TowerDialog({ tower, bests, onChoose, onClose }: TowerDialogProps) {
  const [own, setOwn] = useState<readonly Preset[]>([]);

  useEffect(() => {
    listPresets().then(
      (saved) => setOwn(saved.flatMap(({ preset }) => preset ?? [])),
      () => setOwn([]),
    );
  }, []);

  const presets = [...PRESET_NAMES.map((name) => PRESETS[name]), ...own];
  const titles = tellApart(presets.map(titleOf));
  return (
    <Dialog title={text.choose} onClose={onClose}>
      <div className={styles.shapes}>
        {SHAPES.map((shape) => (
          <section key={shape} aria-label={text.shapes[shape]}>
            <ShapeHeading shape={shape} />
            {presets.map((preset, index) => {
              if (!preset[shape]) return null;
              const key = keyOf({ shape, preset });
              return (
                <Button
                  key={index}
                  aria-current={key === keyOf(tower)}
                  data-autofocus={key === keyOf(tower) || undefined}
                  onClick={() => onChoose({ shape, preset })}
                >
                  <bdi>{titles[index]}</bdi> <small>{text.best(bests.get(key), shape)}</small>
                </Button>
              );
            })}
          </section>
        ))}
      </div>
      <p>{text.aboutBests}</p>
    </Dialog>
  );
}
