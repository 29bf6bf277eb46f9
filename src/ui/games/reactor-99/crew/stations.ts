import type { Seat } from '../../../../rules/core/contract';
import type { Card } from '../../../../rules/reactor-99/cards';
import type { ReactorEvent } from '../../../../rules/reactor-99/log';
import { nextTurn } from '../../../../rules/reactor-99/preview';
import { survivors } from '../../../../rules/reactor-99/turn-order';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import { strainOf } from '../gauge/strain';
import type { Mood } from './Creature';

export type Duty = 'playing' | 'owesTwo' | 'next' | 'out';

/** What the table shows of one seat. */
export interface Station {
  readonly seat: Seat;
  readonly tokens: number;
  readonly duty: Duty | null;
  readonly mood: Mood;
  /** The size of its hand, which is only worth telling once the draw pile is empty. */
  readonly held: number | null;
  /** The cards of the latest turn of this round in which it played any. */
  readonly played: readonly Card[];
}

function dutyOf(view: ReactorView, seat: Seat): Duty | null {
  const { players, phase, turn } = view;
  if (players[seat]!.tokens === 0) return 'out';
  if (phase.step !== 'play') return null;
  if (seat === turn.seat) return turn.owed > 1 ? 'owesTwo' : 'playing';
  const inDoubt = survivors(players).length > 2;
  return inDoubt && seat === nextTurn(view).seat ? 'next' : null;
}

function moodOf({ phase, turn, meter }: ReactorView, seat: Seat, duty: Duty | null): Mood {
  if (phase.step === 'meltdown' && seat === turn.seat) return 'scorched';
  if (duty === 'out') return 'asleep';
  if (phase.step !== 'play') return 'happy';
  return duty !== null && strainOf(meter) === 'critical' ? 'worried' : 'calm';
}

function lastPlayed(round: readonly ReactorEvent[], seat: Seat): Card[] {
  const last = round.findLastIndex((event) => event.type === 'card-played' && event.seat === seat);
  const upToLast = round.slice(0, last + 1);
  return upToLast
    .slice(upToLast.findLastIndex(({ type }) => type === 'turn-began'))
    .flatMap((event) => (event.type === 'card-played' ? event.card : []));
}

export function stationsOf(view: ReactorView, log: readonly ReactorEvent[]): Station[] {
  const round = log.slice(log.findLastIndex(({ type }) => type === 'round-began'));
  return view.players.map(({ tokens, handSize }, seat) => {
    const duty = dutyOf(view, seat);
    const held = view.drawPileSize === 0 && tokens > 0 ? handSize : null;
    return {
      seat,
      tokens,
      duty,
      held,
      mood: moodOf(view, seat, duty),
      played: lastPlayed(round, seat),
    };
  });
}
