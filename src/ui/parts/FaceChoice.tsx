import { FACES, type Face } from '../../physics/block';
import { matchText } from '../text/match';
import { ButtonRow } from './Button';
import { CommitButton } from './CommitButton';
import styles from './FaceChoice.module.css';
import { takeFocus } from './focus';
import type { NamedSeat } from './seats';
import { Sheet } from './Sheet';

/** A hexagonal block from the front, on a line for the top of the tower. */
const OUTLINES: Readonly<Record<Face, string>> = {
  flat: 'M4 15h24v12H4zM10 15v12M22 15v12M1 29h30',
  upright: 'M10 6h12l6 10.5-6 10.5H10L4 16.5zM1 29h30',
};

/** All that an assisted seat has to decide about a block. */
export function FaceChoice({
  seat,
  onChoose,
}: {
  seat: NamedSeat;
  onChoose: (face: Face) => void;
}) {
  const text = matchText.assisted;
  const question = seat.isYou ? text.yourQuestion : text.question(seat.name);
  return (
    <Sheet className={styles.choice} aria-label={question}>
      <strong>{question}</strong>
      <ButtonRow>
        {FACES.map((face, index) => (
          <CommitButton
            key={face}
            ref={index === 0 ? takeFocus : null}
            tone={index === 0 ? 'primary' : 'plain'}
            onCommit={() => onChoose(face)}
          >
            <svg viewBox="0 0 32 32" aria-hidden>
              <path d={OUTLINES[face]} />
            </svg>
            <span>
              {text.faces[face].name} <small>{text.faces[face].about}</small>
            </span>
          </CommitButton>
        ))}
      </ButtonRow>
    </Sheet>
  );
}
