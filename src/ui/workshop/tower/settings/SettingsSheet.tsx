import { clsx } from 'clsx';
import { Blocks, Hand, Vibrate, type LucideIcon } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { hasBumps } from '../../../../games/catalogue';
import { SHAPES, type Shape } from '../../../../physics/block';
import { FACE_RULES, type Bumps, type ShapeSettings } from '../../../../physics/preset';
import { BUMP_RANGES, SHAPE_RANGES } from '../../../../physics/setting-ranges';
import { startStands } from '../../../../physics/start-stands';
import { SHAPE_ICONS } from '../../../kit/shape-icons';
import { Sheet } from '../../../kit/Sheet';
import { Choice } from '../../controls/Choice';
import controls from '../../controls/controls.module.css';
import { Slider } from '../../controls/Slider';
import styles from '../../sheets.module.css';
import { editPreset, editShape } from '../editing';
import { presetInForce, useLab, useLabState } from '../lab';
import { labSettingsText as text } from '../words/settings';
import { StartingBlocks } from './StartingBlocks';

/** One step past the longest limit, the slider means that there is none. */
const NO_LIMIT = SHAPE_RANGES.timeLimit.most + SHAPE_RANGES.timeLimit.step;
const limitAt = (seconds: number) => (seconds === NO_LIMIT ? null : seconds);
const TIME_LIMIT = {
  ...text.timeLimit,
  value: (seconds: number) => text.timeLimit.value(limitAt(seconds)),
  end: (seconds: number) => text.timeLimit.end(limitAt(seconds)),
};

const SHAPE_NAMES = {
  hex: [<SHAPE_ICONS.hex key="icon" size="1.4em" aria-hidden />, text.shapes.hex],
  cube: [<SHAPE_ICONS.cube key="icon" size="1.4em" aria-hidden />, text.shapes.cube],
};

function Group(props: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <section className={styles.group}>
      <h2>
        <props.icon size="1em" aria-hidden /> {props.title}
      </h2>
      {props.children}
    </section>
  );
}

/** Says so if the starting tower falls at a touch. Finding out must not hold up a dragged slider. */
function StartWarning(props: { readonly settings: ShapeSettings; readonly shape: Shape }) {
  const settings = useDeferredValue(props.settings);
  const shape = useDeferredValue(props.shape);
  const stands = useMemo(
    () => settings.start.length === 0 || startStands({ ...settings, shape }),
    [settings, shape],
  );
  if (stands) return null;
  return (
    <p className={clsx(styles.callout, styles.pinned)} role="alert">
      {text.cannotStand}
    </p>
  );
}

export function SettingsSheet() {
  const { store } = useLab();
  const { preset, shape, practice } = useLabState();
  const settings = presetInForce({ preset, shape })[shape]!;

  const slider = (key: Exclude<keyof typeof SHAPE_RANGES, 'timeLimit'>) => (
    <Slider
      wording={text[key]}
      range={SHAPE_RANGES[key]}
      value={settings[key]}
      onChange={(value) => editShape(store, { [key]: value })}
    />
  );
  const bumpSlider = (key: keyof Bumps) => (
    <Slider
      wording={text[key]}
      range={BUMP_RANGES[key]}
      value={preset.bumps[key]}
      onChange={(value) => editPreset(store, { bumps: { ...preset.bumps, [key]: value } })}
    />
  );

  return (
    <Sheet className={styles.settings} aria-label={text.label}>
      <Choice
        label={text.shape}
        choices={SHAPES}
        names={SHAPE_NAMES}
        value={shape}
        onChange={(chosen) => store.setState({ shape: chosen })}
      />
      <div className={styles.body}>
        {practice && <p className={styles.callout}>{text.duringPractice}</p>}
        {!preset[shape] && <p className={styles.callout}>{text.borrowed(shape)}</p>}
        <Group icon={Hand} title={text.groups.hand}>
          {slider('sway')}
          {slider('swayPerBlock')}
          {slider('swayPerSecond')}
          <Slider
            wording={TIME_LIMIT}
            range={{ ...SHAPE_RANGES.timeLimit, most: NO_LIMIT }}
            value={settings.timeLimit ?? NO_LIMIT}
            onChange={(seconds) => editShape(store, { timeLimit: limitAt(seconds) })}
          />
        </Group>
        <Group icon={Blocks} title={text.groups.blocks}>
          {shape === 'hex' && (
            <>
              <StartingBlocks
                start={settings.start}
                onChange={(start) => editShape(store, { start })}
              />
              <div className={controls.setting}>
                <div className={controls.heading}>{text.faces.name}</div>
                <p>{text.faces.about}</p>
                <Choice
                  label={text.faces.name}
                  choices={FACE_RULES}
                  names={text.faces.rules}
                  value={settings.faces}
                  onChange={(faces) => editShape(store, { faces })}
                />
              </div>
              {slider('thickness')}
            </>
          )}
          {slider('friction')}
        </Group>
        <Group icon={Vibrate} title={text.groups.table}>
          {slider('tableSoftness')}
          {hasBumps(shape) && bumpSlider('chance')}
          {hasBumps(shape) && bumpSlider('strength')}
        </Group>
        <StartWarning settings={settings} shape={shape} />
      </div>
    </Sheet>
  );
}
