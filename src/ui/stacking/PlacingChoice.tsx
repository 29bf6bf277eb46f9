import { useId, useState } from 'react';
import type { AssistedPlacing } from '../../match/tower-script';
import type { Face, Pose } from '../../physics/block';
import { allowedFaces } from '../../physics/hand';
import type { TowerSettings } from '../../physics/preset';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import type { NamedSeat } from '../kit/seats';
import segment from '../kit/segment.module.css';
import { Sheet } from '../kit/Sheet';
import { oddsOf, type RiskInputs } from './block-risk';
import styles from './PlacingChoice.module.css';
import { stackingText } from './words/stacking';

/** A hexagonal block from the front. */
const OUTLINES: Readonly<Record<Face, string>> = {
  flat: 'M4 10h24v12H4zM10 10v12M22 10v12',
  upright: 'M10 5h12l6 11-6 11H10L4 16z',
};

const SPOTS = [
  ['steady', 1],
  ['middle', 0],
  ['nasty', -1],
] as const;

interface PlacingChoiceProps {
  readonly seat: NamedSeat;
  readonly settings: TowerSettings;
  readonly tower: readonly Pose[];
  readonly risk: RiskInputs;
  readonly onChoose: (placing: AssistedPlacing) => void;
}

/** All that an assisted seat decides about a block: which way up it goes, and where. */
export default function PlacingChoice({
  seat,
  settings,
  tower,
  risk,
  onChoose,
}: PlacingChoiceProps) {
  const text = stackingText.assisted;
  const faces = allowedFaces(settings);
  const [face, setFace] = useState(faces[0]!);
  const group = useId();
  const question = text.question(seat.isYou ? null : seat.name);
  return (
    <Sheet className={styles.choice} aria-label={question} data-under-picture>
      <div className={styles.head}>
        <strong>{question}</strong>
        {faces.length > 1 && (
          <div className={styles.faces} role="radiogroup" aria-label={text.whichWayUp}>
            {faces.map((one) => (
              <label key={one}>
                <input
                  type="radio"
                  className={segment.radio}
                  name={group}
                  checked={one === face}
                  onChange={() => setFace(one)}
                />
                <svg viewBox="0 0 32 32" aria-hidden>
                  <path d={OUTLINES[one]} />
                </svg>
                {text.faces[one]}
              </label>
            ))}
          </div>
        )}
      </div>
      <div className={styles.spots}>
        {SPOTS.map(([spot, mending], index) => {
          const placing = { face, mending };
          const { now, next } = oddsOf(settings, tower, risk, placing);
          return (
            <CommitButton
              key={spot}
              ref={index === 0 ? takeFocus : null}
              tone={index === 0 ? 'primary' : 'plain'}
              onCommit={() => onChoose(placing)}
            >
              <span>
                {text.spots[spot]} <small>{stackingText.risk(now)}</small>{' '}
                <small>{text.after(next, risk.rival?.name ?? null)}</small>
              </span>
            </CommitButton>
          );
        })}
      </div>
    </Sheet>
  );
}
