import { useEffect, useState } from 'react';
import { stackingText } from '../text/stacking';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { offsetBetween } from './tower-report';
import styles from './TowerStage.module.css';

/** The aim is read out once it has stayed put for this long. */
const SETTLED_MILLISECONDS = 350;

function aimInWords({ held, bearing }: StageState): string {
  if (!held) return '';
  const { aim, face } = held.controls;
  const offset = offsetBetween(bearing, held.home, aim);
  return stackingText.aim(offset, held.faces.length > 1 ? face : null);
}

/** Tells a screen reader where the block in the hand is aimed. */
export function AimReport({ stage: { store } }: { readonly stage: Stage }) {
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    let latest = '';
    let timer: ReturnType<typeof setTimeout> | undefined;
    function follow(state: StageState) {
      const words = aimInWords(state);
      if (words === latest) return;
      latest = words;
      clearTimeout(timer);
      timer = setTimeout(setSpoken, SETTLED_MILLISECONDS, words);
    }
    follow(store.getState());
    const unsubscribe = store.subscribe(follow);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store]);
  return (
    <p className={styles.unseen} aria-live="polite">
      {spoken}
    </p>
  );
}
