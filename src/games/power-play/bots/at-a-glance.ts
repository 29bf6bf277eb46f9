import type { Seat } from '../../../rules/core/contract';
import { decider, hasRoom, isEnemy } from '../../../rules/power-play/board';
import { designOf, type Card } from '../../../rules/power-play/cards';
import { attackResult } from '../../../rules/power-play/forecast';
import type { PlayMove } from '../../../rules/power-play/move';
import { leadOf, powerOf, powerTotals } from '../../../rules/power-play/power';
import { deploymentFault } from '../../../rules/power-play/refusal';
import { responsesAmong } from '../../../rules/power-play/responses';
import type { Board, Location } from '../../../rules/power-play/state';
import { agentWorth, cardWorth, holdWorth, questWorth } from './standing';

type Offer = (gain: number, card: Card, location: Location, onto?: string) => void;

function offerDeployments(
  board: Board,
  seat: Seat,
  hand: readonly Card[],
  location: Location,
  offer: Offer,
): void {
  const totals = powerTotals(board, location);
  const influenceLead = leadOf(location.influence, seat);
  const before = holdWorth(influenceLead, leadOf(totals, seat));
  const holdGain = (added: number, loser: Seat | null, lost: number) => {
    const after = totals.map(
      (total, each) => total + (each === seat ? added : each === loser ? -lost : 0),
    );
    return holdWorth(influenceLead, leadOf(after, seat)) - before;
  };
  for (const card of hand) {
    const design = designOf(card);
    if (design.type === 'quest' && !deploymentFault(seat, card, location, null)) {
      offer(questWorth(board, seat, location, design), card, location);
    }
    if (design.type !== 'agent') continue;
    const piece = { card, seat, boost: 0 };
    const power = powerOf(board, location, piece);
    if (power <= 0) continue;
    if (hasRoom(location)) offer(agentWorth(power) + holdGain(power, null, 0), card, location);
    for (const enemy of location.slots) {
      if (!enemy || !isEnemy(enemy, seat)) continue;
      const { outcome, defence } = attackResult(board, location, piece, enemy);
      if (outcome === 'loses') continue;
      const lives = outcome === 'wins';
      const material =
        (lives ? agentWorth(power) : 0) + (enemy.seat === null ? 0 : agentWorth(defence));
      offer(
        material + holdGain(lives ? power : 0, enemy.seat, defence),
        card,
        location,
        enemy.card.id,
      );
    }
  }
}

/**
 * A move from the printed numbers alone, with no card's effect tried out: it deploys, responds
 * whenever it can, and passes. `null` if an effect has a question, or for the mulligan.
 */
export function moveAtAGlance(board: Board, hand: readonly Card[]): PlayMove | null {
  const seat = decider(board);
  const top = board.stack.at(-1);
  if (top?.type === 'effect' || board.phase.step === 'mulligan') return null;
  if (top) {
    const [card] = responsesAmong(board, seat, top, hand);
    return card ? { type: 'power-play', seat, card: card.id } : { type: 'decline', seat };
  }
  if (board.phase.step !== 'turn') return { type: 'proceed', seat };

  let best: PlayMove = { type: 'pass', seat };
  let most = 0;
  const offer: Offer = (gain, card, { id: location }, onto) => {
    if (gain - cardWorth(card) <= most) return;
    most = gain - cardWorth(card);
    best = { type: 'deploy', seat, card: card.id, location, ...(onto && { onto }) };
  };
  for (const location of board.locations) offerDeployments(board, seat, hand, location, offer);
  return best;
}
