import { Check, Equal, Plus, Skull, Swords, X } from 'lucide-react';
import { isEnemy } from '../../../../rules/power-play/board';
import { attackResult, type AttackResult } from '../../../../rules/power-play/forecast';
import type { Location, Piece } from '../../../../rules/power-play/state';
import { useLongPress } from '../../../kit/use-long-press';
import { PieceFace } from '../cards/PieceFace';
import { PLACES } from '../flights/places';
import { asks, isSameMove, moveAtSlot } from '../table/plan';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { describePiece } from './describe-piece';
import { arrivalAt, figuresOf } from './occupants';
import styles from './Slot.module.css';

const text = playText.slot;
const OUTCOME_ICONS = { wins: Check, 'both-die': Equal, loses: X };

interface OccupantProps {
  readonly location: Location;
  readonly piece: Piece;
  readonly stance: 'stands' | 'arrives' | 'challenges';
}

function Occupant({ location, piece, stance }: OccupantProps) {
  const { view } = usePlayTable();
  const { card, seat } = piece;
  const { needed: _needed, ...figures } = figuresOf(view, location, piece);
  // A card that is only planned is still in the hand, which is where it will fly from.
  const isPlanned = view.hand.includes(card);
  return (
    <span
      className={styles.occupant}
      data-stance={stance}
      data-place={isPlanned ? undefined : PLACES.card(card.id)}
    >
      <PieceFace
        kind={card.kind}
        side={seat === null ? null : view.players[seat]!.faction}
        {...figures}
      />
    </span>
  );
}

function Outcome({ outcome }: AttackResult) {
  const Icon = OUTCOME_ICONS[outcome];
  return (
    <span className={styles.outcome} data-outcome={outcome}>
      <Icon size="1.1em" strokeWidth={3.5} aria-hidden />
      <span>{text.outcomes[outcome].name}</span>
    </span>
  );
}

export function Slot({ location, slot }: { readonly location: Location; readonly slot: number }) {
  const { view, seats, turn, read } = usePlayTable();
  const piece = location.slots[slot] ?? null;
  const arrival = arrivalAt(view, turn && !turn.refusal ? turn.plan : null, location, slot);
  const shown = piece ?? arrival;
  const readIt = () =>
    read(shown ? { of: 'card', card: shown.card } : { of: 'location', location: location.id });
  const longPress = useLongPress(readIt);

  const move = turn && moveAtSlot(view, turn.seat, turn.plan, location, piece);
  // A card goes to the first open slot, so the others only pass a tap on.
  const isSpare = !piece && location.slots.indexOf(null) !== slot;
  const isTarget = !isSpare && !asks(view, 'location') && (turn?.allows(move) ?? false);
  const isChosen = isTarget && isSameMove(move, turn!.plan.move);
  const attack =
    isTarget && piece && move?.type === 'deploy' && isEnemy(piece, move.seat)
      ? attackResult(view, location, { card: turn!.plan.card!, seat: move.seat, boost: 0 }, piece)
      : null;
  const isDoomed = turn?.rehearsal?.events.some(
    (event) => event.type === 'killed' && event.card.id === piece?.card.id,
  );
  const label = shown
    ? describePiece(view, seats, location, shown)
    : text.open(playCardText.name(location.id));

  return (
    <button
      type="button"
      className={styles.slot}
      tabIndex={shown || isTarget ? 0 : -1}
      aria-label={attack ? `${label} ${text.outcomes[attack.outcome].about}` : label}
      aria-pressed={isTarget ? isChosen : undefined}
      data-part={`slot-${location.id}-${slot}`}
      data-place={PLACES.slot(location.id, slot)}
      data-slot={slot}
      data-target={isTarget}
      data-dimmed={piece !== null && move !== null && !turn!.allows(move)}
      onClick={() => (move ? turn.aim(move) : readIt())}
      {...longPress}
    >
      {isTarget && !shown && <Plus className={styles.plus} aria-hidden />}
      {[piece, arrival].map(
        (each) =>
          each && (
            <Occupant
              key={each.card.id}
              location={location}
              piece={each}
              stance={each === piece ? 'stands' : piece ? 'challenges' : 'arrives'}
            />
          ),
      )}
      {isDoomed && <Skull className={styles.doom} aria-hidden />}
      {!isDoomed && piece && arrival && isEnemy(piece, arrival.seat) && (
        <Swords className={styles.doom} aria-hidden />
      )}
      {attack && !arrival && <Outcome {...attack} />}
    </button>
  );
}
