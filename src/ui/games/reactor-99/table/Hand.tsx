import { ArrowRight, Ban, Lightbulb } from 'lucide-react';
import { useId } from 'react';
import type { Card } from '../../../../rules/reactor-99/cards';
import { playsOf } from '../../../../rules/reactor-99/legal-moves';
import type { Play, ReactorMove } from '../../../../rules/reactor-99/move';
import { previewOf } from '../../../../rules/reactor-99/preview';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import type { NamedSeat } from '../../../kit/seats';
import { useSettling } from '../../../kit/use-settling';
import { CardBack, CardFace } from '../cards/CardFace';
import { reactorText } from '../words/table';
import styles from './Hand.module.css';

const text = reactorText.hand;

interface HandProps {
  readonly view: ReactorView;
  readonly seats: readonly NamedSeat[];
  readonly advised: ReactorMove | null;
  /** Also for a play that the rules will refuse, so that they can say why. */
  readonly onPlay: (play: Play) => void;
  readonly onPreview: (total: number | null) => void;
}

interface HeldCardProps extends Omit<HandProps, 'seats'> {
  readonly card: Card;
  readonly settling: boolean;
}

/** One button lies over the whole card, or over each half of a Spark. */
function HeldCard({ card, view, settling, advised, onPlay, onPreview }: HeldCardProps) {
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
export function Hand({ seats, onPlay, ...rest }: HandProps) {
  const { viewer, turn, phase, hand, players } = rest.view;
  const [settling, settle] = useSettling(true);
  const own = viewer !== null && players[viewer]!.tokens > 0 && phase.step !== 'meltdown';
  const owner = seats[own ? viewer : turn.seat]!;
  const cards = phase.step === 'meltdown' ? phase.shown : own ? hand : null;

  function play(move: Play) {
    if (settling) return;
    settle();
    onPlay(move);
  }

  return (
    <section
      className={styles.hand}
      aria-label={text.of(owner)}
      data-part="hand"
      data-waiting={phase.step === 'play' && viewer !== turn.seat}
    >
      <ul className={styles.cards}>
        {cards?.map((card) => (
          <HeldCard key={card.id} card={card} settling={settling} onPlay={play} {...rest} />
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
