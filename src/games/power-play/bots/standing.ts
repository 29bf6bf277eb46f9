import type { Seat } from '../../../rules/core/contract';
import { isQuest } from '../../../rules/power-play/board';
import { designOf, type Card } from '../../../rules/power-play/cards';
import { progress } from '../../../rules/power-play/conditions';
import { leadOf, powerOf } from '../../../rules/power-play/power';
import { deploymentFault } from '../../../rules/power-play/refusal';
import type { Board, Location, Piece, PlayState } from '../../../rules/power-play/state';
import type { Quest } from '../../../rules/power-play/vocabulary';

// All worths are in victory points.
const VICTORY = 20;
/** From surely losing a location to surely holding it, for the rounds to come. */
const LOCATION = 2.6;
const AGENT = 0.25;
const POWER = 0.1;
/** The lead in power that gives an even chance of being kept, above that of a tie. */
const SAFE_LEAD = 1.5;
/** A quest in play, by how far it is from its objective. */
const QUEST = { met: 0.8, near: 0.4, far: 0.05 };
/** The share of its worth in play that a quest has while it is still in the hand. */
const PROSPECT = 0.4;

/** From -1 to 1, and half way at `scale`. */
const squash = (amount: number, scale: number) => amount / (Math.abs(amount) + scale);

/** What a lead in influence and a lead in power make of a location. */
export function holdWorth(influenceLead: number, powerLead: number): number {
  return (LOCATION / 2) * squash(influenceLead + 1.5 * squash(powerLead, SAFE_LEAD), 1);
}

export const agentWorth = (power: number) => AGENT + POWER * power;

/** In a hand, whatever the board. */
export function cardWorth(card: Card): number {
  const design = designOf(card);
  if (design.type === 'agent') return 0.28 + 0.05 * design.power;
  return design.type === 'power-play' ? 0.25 + 0.08 * design.effects.length : 0.22;
}

export function questWorth(board: Board, seat: Seat, here: Location, { objective }: Quest): number {
  const missing = objective.atLeast - progress(board, seat, here, objective.measure);
  if (missing <= 0) return QUEST.met;
  return missing === 1 ? QUEST.near : QUEST.far;
}

/** In one's own hand, where a quest is worth more once there is a place to complete it. */
export function keepWorth(board: Board, seat: Seat, card: Card): number {
  const design = designOf(card);
  if (design.type !== 'quest') return cardWorth(card);
  const prospects = board.locations
    .filter((location) => !deploymentFault(seat, card, location, null))
    .map((location) => questWorth(board, seat, location, design));
  return cardWorth(card) + PROSPECT * Math.max(0, ...prospects);
}

function pieceWorth(board: Board, location: Location, piece: Piece, power: number): number {
  if (!isQuest(piece)) return agentWorth(power - piece.boost);
  return questWorth(board, piece.seat!, location, designOf(piece.card) as Quest);
}

/** How far a seat is ahead: of the best placed rival above all, and of the others too. */
export function standing(state: PlayState, seat: Seat): number {
  const { phase, players, secrets } = state;
  if (phase.step === 'over')
    return phase.winners.includes(seat)
      ? VICTORY / (phase.winners.length * phase.winners.length)
      : -VICTORY;
  const worths = players.map(({ points }, each) =>
    secrets[each]!.hand.reduce(
      (sum, card) => sum + (each === seat ? keepWorth(state, seat, card) : cardWorth(card)),
      points,
    ),
  );
  for (const location of state.locations) {
    const totals = players.map(() => 0);
    for (const piece of location.slots) {
      if (!piece || piece.seat === null) continue;
      const power = powerOf(state, location, piece);
      totals[piece.seat]! += power;
      worths[piece.seat]! += pieceWorth(state, location, piece, power);
    }
    for (let each = 0; each < players.length; each++) {
      worths[each]! += holdWorth(leadOf(location.influence, each), leadOf(totals, each)) / 2;
    }
  }
  const own = worths[seat]!;
  const meanRival = (worths.reduce((sum, worth) => sum + worth) - own) / (worths.length - 1);
  return (leadOf(worths, seat) + own - meanRival) / 2;
}
