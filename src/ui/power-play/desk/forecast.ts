import { spotsIn } from '../../../rules/power-play/board';
import type { Card } from '../../../rules/power-play/cards';
import type { PlayEvent } from '../../../rules/power-play/log';
import { playText } from '../../text/power-play';
import { playCardText } from '../../text/power-play-cards';
import { figuresOf } from '../board/occupants';
import { prospectsOf } from '../board/prospects';
import type { Plan } from '../plan/plan';
import type { Rehearsal } from '../plan/rehearsal';
import type { Playing } from '../plan/use-playing';

const text = playText.forecast;
const { name } = playCardText;
const named = ({ kind }: Card) => name(kind);

function fates(events: readonly PlayEvent[]): string[] {
  const fight = events.find((event) => event.type === 'attacked');
  const told = [
    fight?.result.outcome !== 'wins' && fight?.attacker.id,
    fight?.result.outcome !== 'loses' && fight?.defender.id,
  ];
  return events.flatMap((event) => {
    switch (event.type) {
      case 'attacked':
        return text.attack(named(event.attacker), named(event.defender), event.result);
      case 'killed':
        return told.includes(event.card.id) ? [] : text.killed(named(event.card));
      case 'retreated':
      case 'cancelled':
      case 'discarded':
        return text[event.type](named(event.card));
      default:
        return [];
    }
  });
}

function questProgress({ view }: Rehearsal, { card }: Plan): string[] {
  const spot = spotsIn(view.locations).find(({ piece }) => piece.card.id === card?.id);
  const figures = spot && figuresOf(view, spot.location, spot.piece);
  return figures?.needed === undefined ? [] : [text.quest(figures.progress, figures.needed)];
}

/** What a rehearsed move does to the cards in play, and then to the influence check. */
export function forecastOf(
  { view, log, seats }: Pick<Playing, 'view' | 'log' | 'seats'>,
  plan: Plan,
  rehearsal: Rehearsal,
): string[] {
  const [before, after] = [prospectsOf(view, log), prospectsOf(view, log, rehearsal.view)];
  const aimedAt = plan.move?.type === 'deploy' ? plan.move.location : null;
  const who = (seat: number | null) => (seat === null ? null : seats[seat]!);
  const swings = view.locations.flatMap(({ id }, index) => {
    const [was, { strongest, dominator }] = [before[index]!, after[index]!];
    const matters = id === aimedAt || was.strongest !== strongest || was.dominator !== dominator;
    return matters && !was.settled ? text.check(name(id), who(strongest), who(dominator)) : [];
  });
  return [...fates(rehearsal.events), ...questProgress(rehearsal, plan), ...swings];
}
