import { clsx } from 'clsx';
import { useDeferredValue, useMemo } from 'react';
import type { Shape } from '../../../physics/block';
import type { ShapeSettings } from '../../../physics/preset';
import { startStands } from '../../../physics/start-stands';
import styles from '../sheets.module.css';
import { labSettingsText } from '../words/settings';

/** Says so if the starting tower falls at a touch. Finding out must not hold up a dragged slider. */
export function StartWarning(props: { readonly settings: ShapeSettings; readonly shape: Shape }) {
  const settings = useDeferredValue(props.settings);
  const shape = useDeferredValue(props.shape);
  const stands = useMemo(
    () => settings.start.length === 0 || startStands({ ...settings, shape }),
    [settings, shape],
  );
  if (stands) return null;
  return (
    <p className={clsx(styles.callout, styles.pinned)} role="alert">
      {labSettingsText.cannotStand}
    </p>
  );
}
