import { ChevronDown, RotateCcw, Trophy } from 'lucide-react';
import { hadHelp } from '../../../../match/setup';
import type { StandingTypes } from '../../../../rules/last-one-standing/types';
import { Button } from '../../../kit/Button';
import { titleOf } from '../../../kit/preset-names';
import { replaceMatch } from '../../../kit/route';
import { useTableState, type TableState } from '../../../kit/table/use-table';
import { Lives } from '../pieces';
import { freeStackingText as text } from '../words/free-stacking';
import { keyOf, towerOf, useBests, type FreeTower } from './bests';
import styles from './FreeStacking.module.css';
import { TowerDialog } from './TowerDialog';

interface FreeStackingProps {
  /** The dialog of towers is open, and the block in the hand waits for it. */
  readonly choosing: boolean;
  readonly setChoosing: (choosing: boolean) => void;
}

/** What the one-seat form has in place of seats and cards: a personal best, and other towers. */
export function FreeStacking({ choosing, setChoosing }: FreeStackingProps) {
  const { client, state, view } = useTableState<TableState<StandingTypes>>();
  const { setup } = state;
  const tower = towerOf(setup);
  const { bests, kept, beaten } = useBests(client, keyOf(tower));
  const lives = <Lives left={view.lives[0]!} of={view.startingLives} />;
  // Another tower would be a game on this device alone.
  if (state.isReplay || state.remote) return <div className={styles.bar}>{lives}</div>;

  function begin({ shape, preset }: FreeTower) {
    const choices = { ...setup.choices, blocks: shape };
    replaceMatch({ from: 'rematch', setup: { ...setup, preset, choices } });
  }

  const note = hadHelp(setup, 0) ? text.helped : beaten && text.newBest;
  return (
    <div className={styles.bar}>
      {lives}
      <output className={styles.best}>
        <Trophy size="1.2em" aria-hidden />
        <span>{text.best(bests.get(keyOf(tower)), tower.shape)}</span>
        {note && <small>{note}</small>}
      </output>
      <Button aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <bdi>{text.chosen(text.shapes[tower.shape], titleOf(tower.preset))}</bdi>
        <ChevronDown size="1.2em" aria-hidden />
      </Button>
      <Button icon={RotateCcw} onClick={() => begin(tower)}>
        {text.newTower}
      </Button>
      {!kept && <p role="alert">{text.notKept}</p>}
      {choosing && (
        <TowerDialog
          tower={tower}
          bests={bests}
          onChoose={begin}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
