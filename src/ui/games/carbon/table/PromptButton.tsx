import { deciderOf } from '../../../../rules/carbon/decider';
import { Button } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { tableText } from '../words/table';
import styles from './PromptBar.module.css';
import { useCarbonTable } from './use-carbon-table';

const text = tableText.prompt;

/** Waiting discards save passing the screen round, so they are offered only where it is shared. */
function DiscardsWaitButton() {
  const { client, state, view, seats } = useCarbonTable();
  const people = seats.filter(({ player }) => player === 'human');
  if ((people.length < 2 || state.remote) && !view.discardsWait) return null;
  const on = !view.discardsWait;
  const { name, about } = on ? text.letDiscardsWait : text.stopDiscardsWaiting;
  return (
    <CommitButton
      className={styles.button}
      tone="plain"
      onCommit={() => client.play({ type: 'set-discards-wait', seat: deciderOf(view), on })}
    >
      <span>
        {name} <small>{about}</small>
      </span>
    </CommitButton>
  );
}

/** The decider's move that has no card to tap, if there is one. */
export function PromptButton() {
  const { client, view, choice, pick } = useCarbonTable();
  const { phase, turn, terms } = view;
  // A tax is paid on one's own turn either way.
  if (phase.step === 'discarding') return phase.tax ? null : <DiscardsWaitButton />;
  if (phase.step === 'reward' && choice?.kind !== 'pass') {
    return (
      <CommitButton
        className={styles.button}
        tone="plain"
        onCommit={() => client.play({ type: 'decline', seat: turn.seat })}
      >
        {text.decline}
      </CommitButton>
    );
  }
  if (phase.step !== 'action' || !terms.mayPass) return null;
  // It only asks. The pass is made in the panel, which says what would be given up.
  return (
    <Button className={styles.button} data-place="pass" onClick={() => pick({ kind: 'pass' })}>
      {text.pass}
    </Button>
  );
}
