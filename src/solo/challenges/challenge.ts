import type { BotLevel } from '../../games/bot';
import type { Goal, TableScenario } from '../../games/carbon/goal';
import type { StyleId } from '../../games/carbon/rivals';
import { CATALOGUE } from '../../games/catalogue';
import { seatFor } from '../../match/seat';
import type { MatchSetup, SeatSetup } from '../../match/setup';
import type { ShapeSettings } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import { PLAYER } from './medals';

export interface Challenge {
  readonly game: 'power-failure' | 'power-on';
  /** They sit after the player, who starts. */
  readonly rivals: readonly { readonly level: BotLevel; readonly style?: StyleId }[];
  /** Where the blocks, the table and the sway differ from the standard preset's. */
  readonly settings?: Partial<ShapeSettings>;
  readonly scenario: TableScenario;
  readonly goal: Goal;
}

/** The deal is the scenario's own. The seed varies the sway, the hands and the bots' choices. */
export function setupOf(
  { game, rivals, settings, scenario, goal }: Challenge,
  player: SeatSetup,
  seed: number,
): MatchSetup {
  const { standard } = PRESETS;
  const shape = CATALOGUE[game].shape!;
  return {
    game,
    seats: [player, ...rivals.map(({ level, ...style }) => ({ ...seatFor(level), ...style }))],
    preset: settings
      ? { ...standard, name: 'challenge', [shape]: { ...standard[shape], ...settings } }
      : standard,
    first: PLAYER,
    choices: { scenario: { ...scenario, goal } satisfies TableScenario },
    seed,
  };
}
