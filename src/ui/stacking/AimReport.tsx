import { useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { oddsOf, type RiskInputs } from './block-risk';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { offsetBetween } from './tower-report';
import { stackingText } from './words/stacking';

/** The aim is read out once it has stayed put for this long. */
const SETTLED_MILLISECONDS = 350;

function aimInWords({ held, bearing }: StageState): string {
  if (!held) return '';
  const { aim, face } = held.controls;
  const offset = offsetBetween(bearing, held.home, aim);
  return stackingText.aim(offset, held.faces.length > 1 ? face : null);
}

function oddsInWords(
  { settings, tower, aiming }: StageState,
  risk: RiskInputs | undefined,
): string {
  if (!risk || !aiming || tower.length === 0) return '';
  const odds = oddsOf(settings, tower, risk, aiming);
  return ` ${stackingText.odds(odds, risk.rival?.name ?? null)}`;
}

/** Tells a screen reader where the block in the hand is aimed, and at what risk. */
export function AimReport({
  stage: { store },
  risk,
}: {
  stage: Stage;
  risk: RiskInputs | undefined;
}) {
  const aim = useStore(store, aimInWords);
  const [spoken, setSpoken] = useState('');
  const speak = useEffectEvent(() => setSpoken(aim && aim + oddsInWords(store.getState(), risk)));
  useEffect(() => {
    const timer = setTimeout(() => speak(), aim ? SETTLED_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [aim]);
  return (
    <p className="visually-hidden" aria-live="polite">
      {spoken}
    </p>
  );
}
