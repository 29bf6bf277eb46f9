import { spotsIn } from '../../../../rules/power-play/board';
import type { Card } from '../../../../rules/power-play/cards';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { Rehearsal } from '../../../../rules/power-play/rehearsal';
import type { Board } from '../../../../rules/power-play/state';
import { figuresOf } from '../board/occupants';
import { prospectsOf, type Prospect } from '../board/prospects';
import type { Plan } from '../table/plan';
import type { PlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';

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

/** `null` unless all are the same. */
function agreed<T>([first, ...others]: readonly T[]): T | null {
  return others.every((other) => other === first) ? (first ?? null) : null;
}

function questProgress(board: Board, { card }: Plan): string | null {
  const spot = spotsIn(board.locations).find(({ piece }) => piece.card.id === card?.id);
  const figures = spot && figuresOf(board, spot.location, spot.piece);
  return figures?.needed === undefined ? null : text.quest(figures.progress, figures.needed);
}

/**
 * What a rehearsed move does to the cards, and then to the influence check. Whatever depends on a
 * choice that is still to be made is left unsaid.
 */
export function forecastOf(
  { view, log, seats }: Pick<PlayTable, 'view' | 'log' | 'seats'>,
  plan: Plan,
  { events, randomLosses, ends }: Rehearsal,
): string[] {
  const [before, afters] = [prospectsOf(view, log), ends.map((end) => prospectsOf(end, log))];
  const aimedAt =
    plan.move?.type === 'deploy'
      ? plan.move.location
      : view.stack.find((frame) => frame.type === 'deployment')?.location;
  const who = (seat: number | null) => (seat === null ? null : seats[seat]!);
  const checks = view.locations.map(({ id }, index) => {
    const was = before[index]!;
    const inWords = ({ strongest, dominator }: Prospect) => {
      const matters = id === aimedAt || was.strongest !== strongest || was.dominator !== dominator;
      return matters && !was.settled ? text.check(name(id), who(strongest), who(dominator)) : null;
    };
    return agreed(afters.map((after) => inWords(after[index]!)));
  });
  return [
    ...fates(events),
    randomLosses.length > 0 ? text.randomLosses(randomLosses.map((seat) => seats[seat]!)) : null,
    agreed(ends.map((end) => questProgress(end, plan))),
    ...checks,
  ].filter((sentence) => sentence !== null);
}
