import { ArrowRight, Ban, Lightbulb } from 'lucide-react';
import { useId } from 'react';
import type { ReactorHint } from '../../../../games/reactor-99/bots/hint';
import type { Card } from '../../../../rules/reactor-99/cards';
import { playsOf } from '../../../../rules/reactor-99/legal-moves';
import type { Play } from '../../../../rules/reactor-99/move';
import { previewOf } from '../../../../rules/reactor-99/preview';
import { refusalOf } from '../../../../rules/reactor-99/refusal';
import type { ReactorTypes } from '../../../../rules/reactor-99/types';
import { useTableState, type TableState } from '../../../kit/table/use-table';
import { useSettling } from '../../../kit/use-settling';
import { kitText } from '../../../kit/words/table';
import { CardBack, CardFace } from '../cards/CardFace';
import { reactorText } from '../words/table';
import styles from './Hand.module.css';

const text = reactorText.hand;

export type ReactorTable = TableState<ReactorTypes, never, ReactorHint>;

interface HandProps {
  /** With the reading that the card under the pointer would give. */
  readonly onPreview: (total: number | null) => void;
}

interface HeldCardProps extends HandProps {
  readonly card: Card;
  readonly settling: boolean;
  readonly onPlay: (play: Play) => void;
}

/** One button lies over the whole card, or over each half of a Spark. */
function HeldCard({ card, settling, onPlay, onPreview }: HeldCardProps) {
  const { view, hint } = useTableState<ReactorTable>();
  const advised = hint?.move;
  const face = useId();
  const { viewer, turn, phase } = view;
  const deciding = viewer === turn.seat && phase.step === 'play';
  return (
    <li className={styles.card} data-part={`card-${card.id}`}>
      <CardFace id={face} kind={card.kind} />
      {playsOf(viewer ?? turn.seat, card).map((play) => {
        const { value } = play;
        const { total, fits } = previewOf(view, play.seat, card, value);
        const isAdvised =
          advised?.type === 'play' && advised.card === card.id && advised.value === value;
        const Sign = isAdvised ? Lightbulb : fits ? ArrowRight : Ban;
        const preview = () => onPreview(deciding && fits ? total : null);
        return (
          <button
            key={value ?? 0}
            type="button"
            className={styles.play}
            aria-label={text.play(card.kind, value, total, fits)}
            aria-describedby={face}
            aria-disabled={!deciding || !fits || settling}
            data-fits={fits}
            data-value={value}
            data-advised={isAdvised || undefined}
            onClick={() => onPlay(play)}
            onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
            onPointerEnter={preview}
            onPointerLeave={() => onPreview(null)}
            onFocus={({ target }) => target.matches(':focus-visible') && preview()}
            onBlur={() => onPreview(null)}
          >
            {value && <span className={styles.value}>{text.sparkValue(value)}</span>}
            <span className={styles.total}>
              <Sign size="0.8em" strokeWidth={3} aria-hidden />
              {total}
            </span>
          </button>
        );
      })}
    </li>
  );
}

/** The viewer's cards, those that a meltdown has shown, or else the backs of the player's. */
export function Hand(props: HandProps) {
  const { client, state, view, seats, refuse } = useTableState<ReactorTable>();
  const { viewer, turn, phase, hand, players } = view;
  const [settling, settle] = useSettling(true);
  const own = viewer !== null && players[viewer]!.tokens > 0 && phase.step !== 'meltdown';
  const owner = seats[own ? viewer : turn.seat]!;
  const cards = phase.step === 'meltdown' ? phase.shown : own ? hand : null;
  // A room's shared screen has a better use for the space than the backs of cards.
  if (!cards && state.remote && state.viewer === null) return null;

  function play(move: Play) {
    if (settling) return;
    settle();
    const refusal = refusalOf(view, move);
    if (refusal) refuse(reactorText.refusal(refusal));
    else client.play(move);
  }

  return (
    <section
      className={styles.hand}
      aria-label={kitText.hand(owner)}
      data-part="hand"
      data-waiting={phase.step === 'play' && viewer !== turn.seat}
    >
      <ul className={styles.cards}>
        {cards?.map((card) => (
          <HeldCard key={card.id} card={card} settling={settling} onPlay={play} {...props} />
        )) ??
          Array.from({ length: players[owner.seat]!.handSize }, (_, place) => (
            <li key={place} className={styles.card}>
              <CardBack />
            </li>
          ))}
      </ul>
    </section>
  );
}
