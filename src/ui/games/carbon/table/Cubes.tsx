import { ACTIONS_PER_TURN } from '../../../../rules/carbon/terms';
import type { ActionSpace } from '../../../../rules/carbon/turn';
import { actionsLeft } from '../../../../rules/carbon/turn-order';
import { seatColour } from '../../../kit/SeatBadge';
import { CubeIcon } from '../cards/icons';
import { PLACES } from '../flights/places';
import { tableText } from '../words/table';
import styles from './Cubes.module.css';
import { useCarbonTable } from './use-carbon-table';

const text = tableText.cubes;

function Cube({ cube }: { readonly cube: number }) {
  const { seat } = useCarbonTable().view.turn;
  return (
    <span
      className={styles.cube}
      style={{ color: seatColour(seat) }}
      data-place={PLACES.cube(cube)}
    >
      <CubeIcon />
    </span>
  );
}

/** The turn's three actions: a cube for each that is left, and a word for each that is spent. */
export function Cubes() {
  const { turn, phase } = useCarbonTable().view;
  // A collapse may have ended the last turn early.
  const ended = phase.step === 'over';
  return (
    <span
      className={styles.tray}
      data-part="cubes"
      role="img"
      aria-label={text.label(ended ? 0 : actionsLeft(turn))}
    >
      {Array.from({ length: ACTIONS_PER_TURN }, (_, cube) => {
        const spent = turn.actions[cube] ?? (ended && 'pass');
        return (
          <span key={cube} className={styles.hollow} data-spent={Boolean(spent)}>
            {spent ? <span>{text.spaces[spent]}</span> : <Cube cube={cube} />}
          </span>
        );
      })}
    </span>
  );
}

/** The cubes that stand on an action's space, having been spent there this turn. */
export function SpentCubes({ space }: { readonly space: ActionSpace }) {
  const { actions } = useCarbonTable().view.turn;
  if (!actions.includes(space)) return null;
  return (
    <span className={styles.spent}>
      {actions.map((action, cube) => action === space && <Cube key={cube} cube={cube} />)}
    </span>
  );
}
