import { countPlants, type PlantCard } from './cards';
import type { Terms } from './terms';

export function takeBlocks({ fullHand }: Terms, handSize: number): number {
  return fullHand && handSize >= fullHand.from ? fullHand.blocks : 0;
}

/** What an audit of so many `blocks` costs the owner of these plants: the polluter pays. */
export function blocksForAudit(blocks: number, plants: readonly PlantCard[]): number {
  return blocks + countPlants(plants, 'coal');
}
