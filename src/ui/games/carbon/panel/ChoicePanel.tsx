import { X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { IconButton } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { takeFocus } from '../../../kit/focus';
import { Sheet } from '../../../kit/Sheet';
import { keyOf, type Choice } from '../choice/choice';
import type { Proposal } from '../choice/proposal';
import { useChoosing } from '../choice/use-choosing';
import { useCompact } from '../layout/Frame';
import { reveal } from '../layout/reveal';
import { refusalText } from '../words/refusals';
import { tableText } from '../words/table';
import { BlockCost } from './BlockCost';
import { ChoiceDetails } from './ChoiceDetails';
import styles from './ChoicePanel.module.css';
import { Enlargement } from './Enlargement';
import { Reach } from './Reach';

const text = tableText.panel;

function Confirmation({ choice, proposal }: { choice: Choice; proposal: Proposal }) {
  const { words, seats, preview, play } = useChoosing();
  const { type, moves, refusal } = proposal;
  const verdict = useId();
  const compact = useCompact();
  const endsTurn = type === 'claim-cities' || type === 'pass';
  const idleFuel = type === 'build' && choice.kind === 'hand' && choice.card.type === 'resource';
  return (
    <div className={styles.confirmation}>
      <div id={verdict} aria-live="polite">
        {refusal && <p className={styles.refusal}>{refusalText(refusal, seats, words)}</p>}
        {preview && type !== 'pass' && <BlockCost blocks={preview.blocks} />}
      </div>
      {!idleFuel && (
        <CommitButton
          data-confirms
          data-part="confirm"
          // On a small screen it may come up under the finger that summoned it.
          summoned={!endsTurn && !compact}
          refused={refusal !== null}
          aria-describedby={verdict}
          onCommit={() => play(moves)}
        >
          {text.confirm[type]}
        </CommitButton>
      )}
    </div>
  );
}

/** The thing that was picked up, enlarged, with what it would cost and the button to do it. */
export function ChoicePanel({ choice }: { readonly choice: Choice }) {
  const { outlook, choose, propose } = useChoosing();
  const panel = useRef<HTMLElement>(null);
  const proposal = propose(choice);
  const subject = keyOf(choice);

  // The keyboard comes here with each new subject, and goes back to that subject afterwards.
  useEffect(() => {
    const origin = document.activeElement?.closest<HTMLElement>('button[data-place]') ?? null;
    const sheet = panel.current;
    reveal(document.querySelector('[data-part=hand] [aria-pressed=true]'));
    takeFocus(sheet?.querySelector<HTMLElement>('[data-confirms]') ?? sheet);
    return () => {
      const stranded = document.activeElement === document.body;
      if (stranded) takeFocus(origin);
    };
  }, [subject]);

  return (
    <section
      ref={panel}
      className={styles.panel}
      aria-label={text.label}
      tabIndex={-1}
      data-choice={choice.kind}
    >
      <Enlargement choice={choice} />
      <Sheet className={styles.sheet} data-part="choice">
        <div className={styles.details}>
          <ChoiceDetails choice={choice} />
          {outlook && <Reach outlook={outlook} />}
        </div>
        {proposal && <Confirmation choice={choice} proposal={proposal} />}
        {choice.kind !== 'claim' && (
          <IconButton
            className={styles.back}
            label={text.back}
            data-part="back"
            icon={X}
            onClick={() => choose(null)}
          />
        )}
      </Sheet>
    </section>
  );
}
