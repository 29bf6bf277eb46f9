import type { ReactorMove } from '../../../../rules/reactor-99/move';
import { survivors } from '../../../../rules/reactor-99/turn-order';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import { CommitButton } from '../../../kit/CommitButton';
import { HintButton } from '../../../kit/HintButton';
import { reactorText } from '../words/table';
import styles from './Table.module.css';

const text = reactorText.moves;

interface ActionsProps {
  readonly view: ReactorView;
  readonly moves: readonly ReactorMove[];
  readonly onMove: (move: ReactorMove) => void;
  readonly onHint: () => void;
}

/** All that a player can do besides playing a card. */
export function Actions({ view, moves, onMove, onHint }: ActionsProps) {
  const other = moves.find((move) => move.type !== 'play');
  const labels = {
    stop: text.stop,
    overload: text.overload,
    gather: survivors(view.players).length > 1 ? text.nextRound : text.finish,
  };
  return (
    <div className={styles.actions}>
      {other && (
        <CommitButton
          key={other.type}
          tone={other.type === 'overload' ? 'danger' : 'primary'}
          data-part="action"
          onCommit={() => onMove(other)}
        >
          {labels[other.type]}
        </CommitButton>
      )}
      {moves.some(({ type }) => type === 'play') && (
        <HintButton label={reactorText.hint.ask} onClick={onHint} />
      )}
    </div>
  );
}
