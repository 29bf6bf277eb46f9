// What a finished game adds to the record.

import { BOT_LEVELS } from '../../../games/bot';
import type { ClientState } from '../../../match/client';
import { hadHelp, type TableSetup } from '../../../match/setup';
import { NO_BUMPS } from '../../../physics/preset';
import type { Result, Seat } from '../../../rules/core/contract';
import { MEASURES, PLAYER } from '../../../solo/challenges/medals';
import { dailyOfSave } from '../../../solo/daily';
import { blocksToStack, dailyNoteOf, scenarioOf } from '../../../solo/scenario';
import { recordForPeople, type Played } from '../../../storage/people/record-game';
import {
  RESULT_VERSION,
  recordResult,
  type SoloResult,
  type TowerResult,
} from '../../../storage/results';
import { knownName, titleOf } from '../../kit/preset-names';

function marksOf(setup: TableSetup, seat: Seat): Pick<SoloResult, 'helped' | 'late'> {
  return {
    ...(hadHelp(setup, seat) && { helped: true }),
    ...(dailyNoteOf(setup)?.late && { late: true }),
  };
}

/** `null` unless exactly one person played. */
export function soloResult(
  { id, preset }: Pick<SoloResult, 'id' | 'preset'>,
  setup: TableSetup,
  { winners, scores }: Result,
): SoloResult | null {
  const { game, seats } = setup;
  const players = seats.map(({ player }) => player);
  const opponents = BOT_LEVELS.toReversed().flatMap((level) =>
    players.filter((player) => player === level).map(() => level),
  );
  if (opponents.length !== players.length - 1) return null;
  const seat = players.indexOf('human');
  const twist = dailyNoteOf(setup)?.twist;
  const victory = winners.length === 1 ? 'won' : 'shared';
  return {
    version: RESULT_VERSION,
    id,
    game,
    opponents,
    preset,
    outcome: winners.includes(seat) ? victory : 'lost',
    score: scores[seat]!,
    bestRivalScore: Math.max(...scores.toSpliced(seat, 1)),
    ...(twist !== undefined && { twist }),
    ...(setup.choices?.quick === true && { quick: true }),
    ...marksOf(setup, seat),
  };
}

/** `null` for what the record leaves out: a challenge, a game with no rival, and any tower but the day's own try. */
export function resultOf(id: string, state: ClientState): SoloResult | TowerResult | null {
  const { setup, result } = state;
  const scenario = scenarioOf(setup);
  if (!result || result.uncontested || (scenario && !dailyNoteOf(setup))) return null;
  if (scenario?.noCards) {
    if (dailyOfSave(id)?.kind !== 'tower') return null;
    const blocks = { stacked: MEASURES.stacked(state), of: blocksToStack(scenario) };
    return { version: RESULT_VERSION, id, ...blocks, ...marksOf(setup, PLAYER) };
  }
  // Table bumps are an option of the set-up, and make no other preset.
  const builtIn = knownName({ ...setup.preset, bumps: NO_BUMPS });
  const preset = { name: builtIn ?? titleOf(setup.preset), builtIn: builtIn !== undefined };
  return soloResult({ id, preset }, setup, result);
}

export async function recordGame(id: string, state: ClientState, played: Played): Promise<void> {
  const result = resultOf(id, state);
  if (result) await recordResult(result);
  if (state.result) await recordForPeople(played, state.result);
}
