import { clsx } from 'clsx';
import { Check, Lightbulb } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import { useLongPress } from '../../../kit/use-long-press';
import { afterTap, choiceOf, joins, partIn, type Thing } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import { hintText } from '../words/hint';
import { refusalText } from '../words/refusals';
import { tableText } from '../words/table';
import { partName } from './part-name';
import styles from './Piece.module.css';

interface PieceProps extends ComponentProps<'button'> {
  readonly thing: Thing;
  /** Its name among the places that cards fly between. */
  readonly place: string;
}

/** Something to tap. If the rules forbid its move, a tap still picks it up and shows the reason. */
export function Piece({ thing, place, className, children, ...rest }: PieceProps) {
  const { rules, view, words, seats, deciding, choice, advised, choose, read, propose } =
    useChoosing();
  const reason = useId();
  const longPress = useLongPress(() => read(thing));
  const part = partIn(view, choice, thing);
  const amends = joins(view, choice, thing);
  const refusal = amends ? null : propose(choiceOf(rules, view, thing))?.refusal;
  // Fuel is never played, and a hand full of it should not look like a dead one.
  const fuel = refusal?.reason === 'resource-not-playable';
  return (
    <button
      type="button"
      className={clsx(styles.piece, refusal && deciding && !fuel && styles.refused, className)}
      data-place={place}
      data-part={partName(thing)}
      data-role={part ?? undefined}
      aria-pressed={part === 'chosen' || part === 'payment'}
      aria-disabled={Boolean(refusal)}
      aria-describedby={refusal ? reason : undefined}
      onClick={({ detail: clicks }) => {
        // A double click would put the thing down as soon as it was picked up.
        if (amends || clicks < 2) choose(afterTap(rules, view, choice, thing));
      }}
      {...longPress}
      {...rest}
    >
      {children}
      {refusal && (
        <span id={reason} hidden>
          {refusalText(refusal, seats, words)}
        </span>
      )}
      {part !== 'payment' && partIn(view, advised, thing) === 'chosen' && (
        <span className={styles.tag} data-hint aria-hidden>
          <Lightbulb size="1em" strokeWidth={3} /> {hintText.ask}
        </span>
      )}
      {part === 'payment' && (
        <span className={styles.tag} aria-hidden>
          <Check size="1em" strokeWidth={4} /> {tableText.pays}
        </span>
      )}
    </button>
  );
}
