import { countPlants, type FuelledSource, type PlantCard } from './cards';
import type { CarbonMove } from './move';
import type { Terms } from './terms';
import type { CarbonView } from './view';

export function takeBlocks({ fullHand }: Terms, handSize: number): number {
  return fullHand && handSize >= fullHand.from ? fullHand.blocks : 0;
}

/** The blocks for running these plants now, less what Carbon Capture can still save. */
export function activationBlocks(view: CarbonView, source: FuelledSource, plants: number): number {
  return Math.max(0, view.terms.plants[source].blocks * plants - view.turn.capture);
}

/** How many blocks the action that this move begins will cost. */
export function blockCost(view: CarbonView, move: CarbonMove): number {
  switch (move.type) {
    case 'take':
      return view.phase.step === 'reward' ? 0 : takeBlocks(view.terms, view.hand.length);
    case 'build':
      return view.terms.buildBlocks;
    case 'activate':
      return activationBlocks(view, move.source, move.plants);
    case 'play-event':
    case 'pay':
    case 'decline':
    case 'discard':
    case 'claim-cities':
      return 0;
  }
}

/** What an Emissions Audit costs the owner of these plants: the polluter pays. */
export function blocksForAudit(audit: { blocks: number }, plants: readonly PlantCard[]): number {
  return audit.blocks + countPlants(plants, 'coal');
}
