import { CATALOGUE } from '../../games/catalogue';
import type { TableSetup } from '../../match/setup';
import { deriveSeed } from '../../rules/core/random';

/** What decides whether a block falls: the physics, or a draw at the risk of its landing. */
export const TOWER_KINDS = ['physics', 'odds'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

/** Any number of games at one table of bots. Plain JSON, so it can be sent to a worker. */
export interface GameSeries {
  readonly table: TableSetup;
  readonly tower: TowerKind;
  readonly seed: number;
}

/** The first game is the one that a link with the same seed deals. */
export function seedOfGame(seed: number, index: number): number {
  return index === 0 ? seed : deriveSeed(seed, index);
}

/** The odds know what a block does to a tower, but not what a jolt does. */
export function needsPhysics({ game, preset }: Pick<TableSetup, 'game' | 'preset'>): boolean {
  return CATALOGUE[game].tableBumps === true && preset.bumps.chance > 0;
}
