import type { DailyNote } from '../games/carbon/entry';
import type { TableScenario } from '../games/carbon/goal';
import { TOWER_GAME_IDS } from '../games/catalogue';
import type { MatchSetup } from '../match/setup';

/** The scenario of a set-up that a game has been dealt from, and that has therefore been checked. */
export function scenarioOf({ choices }: Pick<MatchSetup, 'choices'>): TableScenario | undefined {
  return choices?.scenario as TableScenario | undefined;
}

/** `undefined` unless the table was first set for a daily. The first release's dailies have none. */
export function dailyNoteOf({ choices }: Pick<MatchSetup, 'choices'>): DailyNote | undefined {
  return choices?.daily as DailyNote | undefined;
}

/** A stacking puzzle, a puzzle of one turn, or a whole game. */
export type Kind = 'stacking' | 'turn' | 'game';

export function kindOf({ noCards, terms }: TableScenario = {}): Kind {
  if (noCards) return 'stacking';
  return terms?.turns === 1 ? 'turn' : 'game';
}

/** Only a whole card game on a tower can be reviewed. */
export function hasReview(setup: Pick<MatchSetup, 'game' | 'choices'>): boolean {
  return TOWER_GAME_IDS.includes(setup.game) && kindOf(scenarioOf(setup)) === 'game';
}

/** How many blocks the player of a stacking puzzle has for a turn. */
export const blocksToStack = ({ terms }: TableScenario) => terms?.openingBlocks?.[0] ?? 0;
