import { clsx } from 'clsx';
import { Check, Lightbulb } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useLongPress } from '../../../kit/use-long-press';
import { kitText } from '../../../kit/words/table';
import { afterTap, choiceOf, joins, keyOf, partIn, type Thing } from '../choice/choice';
import { refusalText } from '../words/refusals';
import { tableText } from '../words/table';
import styles from './Piece.module.css';
import { useCarbonTable } from './use-carbon-table';

/** A thing's `data-part`, by which a guide can point at it. */
function partName(thing: Thing): string {
  if (thing.kind === 'plants') return `plants-${thing.source}`;
  return 'card' in thing || 'city' in thing ? `card-${keyOf(thing)}` : keyOf(thing);
}

/**
 * The attributes and the tags of something to tap. If the rules forbid its move, a tap still picks
 * it up and shows the reason.
 */
export function usePiece(thing: Thing) {
  const { rules, view, words, seats, deciding, choice, hint, pick, read, propose } =
    useCarbonTable();
  const reason = useId();
  const longPress = useLongPress(() => read(thing));
  const part = partIn(view, choice, thing);
  const amends = joins(view, choice, thing);
  const refusal = amends ? null : propose(choiceOf(rules, view, thing))?.refusal;
  // Fuel is never played, and a hand full of it should not look like a dead one.
  const fuel = refusal?.reason === 'resource-not-playable';

  const attributes = {
    className: clsx(styles.piece, refusal && deciding && !fuel && styles.refused),
    'data-part': partName(thing),
    'data-role': part ?? undefined,
    'aria-pressed': part === 'chosen' || part === 'payment',
    'aria-disabled': Boolean(refusal),
    'aria-describedby': refusal ? reason : undefined,
    onClick({ detail: clicks }: { detail: number }) {
      // A double click would put the thing down as soon as it was picked up.
      if (amends || clicks < 2) pick(afterTap(rules, view, choice, thing));
    },
    ...longPress,
  };

  const tags = (
    <>
      {refusal && (
        <span id={reason} hidden>
          {refusalText(refusal, seats, words)}
        </span>
      )}
      {hint && part === 'chosen' && (
        <span className={styles.tag} data-hint aria-hidden>
          <Lightbulb size="1em" strokeWidth={3} />
          {kitText.hint.ask}
        </span>
      )}
      {part === 'payment' && (
        <span className={styles.tag} aria-hidden>
          <Check size="1em" strokeWidth={4} />
          {tableText.pays}
        </span>
      )}
    </>
  );
  return [attributes, tags] as const;
}

interface PieceProps {
  readonly thing: Thing;
  /** Its name among the places that cards fly between. */
  readonly place: string;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

export function Piece({ thing, place, className, children }: PieceProps) {
  const [attributes, tags] = usePiece(thing);
  return (
    <button
      type="button"
      {...attributes}
      className={clsx(attributes.className, className)}
      data-place={place}
    >
      {children}
      {tags}
    </button>
  );
}
