import type { ShownAction } from '../../../../match/tower-copy';
import { deciderOf } from '../../../../rules/carbon/decider';
import { turnsUntilStalemate } from '../../../../rules/carbon/stalemate';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Viewer } from '../../../../rules/core/contract';
import type { NamedSeat } from '../../../kit/seats';
import { asFuelled } from '../choice/choice';
import type { Edition } from '../edition';
import { tableText } from '../words/table';
import type { Vocabulary } from '../words/vocabulary';

const text = tableText.prompt;

/** The sentence, and after it that this seat has a turn to sit out, if it has. */
function withPenalty(sentence: string, view: CarbonView, seat: NamedSeat | undefined): string {
  return seat && view.players[seat.seat]!.missesTurn
    ? `${sentence} ${text.missing(seat)}`
    : sentence;
}

/** The one line that says what the game is waiting for. */
export function expectation(
  view: CarbonView,
  seats: readonly NamedSeat[],
  action: ShownAction | null,
  words: Vocabulary,
): string {
  const seatOf = (viewer: Viewer) => seats.find(({ seat }) => seat === viewer);
  if (action?.motion.verdict?.outcome === 'collapsed')
    return withPenalty(text.fallen, view, seatOf(action.seat));
  if (action?.type === 'bump') return text.bump(action.seat === null ? null : seats[action.seat]!);
  const { phase } = view;
  const decider = seats[deciderOf(view)]!;
  const own = decider.seat === view.viewer;
  switch (phase.step) {
    case 'over':
      return text.over;
    case 'stacking':
      if (action?.wantsPlacing)
        return (action.drives ? text.choosePlacing : text.stacking)(decider, phase, words);
      if (action?.hand && !action.fallen && decider.player === 'human')
        return text.assisted(decider, phase, words);
      if (!own || action?.drives === false) return text.stacking(decider, phase, words);
      return view.towerHeight === 0 ? text.found(words) : text.stack(phase, words);
    case 'discarding':
      if (!own) return text.discarding(decider);
      if (phase.tax) return text.taxed(phase.tax);
      return phase.next === 'open-turn' ? text.owedDiscard : text.discard;
    case 'action': {
      if (!own) return withPenalty(text.waiting(decider), view, seatOf(view.viewer));
      const canRun = view.players[decider.seat]!.plants.some(({ source }) => asFuelled(source));
      return canRun ? text.act(decider) : text.actWithoutPlants(decider);
    }
    case 'paying':
      return own ? text.pay : text.waiting(decider);
    case 'reward':
      return own ? text.reward : text.waiting(decider);
    case 'cities':
      return own ? text.cities : text.waiting(decider);
  }
}

/** That the end is near, or `null` if it is not. */
export function endWarning(
  view: CarbonView,
  { lastCities }: Pick<Edition, 'lastCities'>,
): string | null {
  if (view.phase.step === 'over') return null;
  if (view.lastTurn !== null) return text.lastRound(view.lastTurn - view.turn.number + 1);
  const turns = turnsUntilStalemate(view) + 1;
  const stalling = turns <= view.players.length;
  return stalling ? text.stalemate(turns) : (lastCities?.(view) ?? null);
}
