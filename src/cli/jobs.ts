// The work that a command may hand to another thread. Arguments and results are plain JSON.

import { saveOf } from '../files/save';
import { CATALOGUE } from '../games/catalogue';
import { recordTrial, runTrial } from '../lab/trial';
import { stackByOdds } from '../match/engine/by-odds';
import { createMatch } from '../match/engine/match';
import { playOut } from '../match/engine/play-out';
import type { MatchSetup } from '../match/setup';
import { buildTower } from '../physics/scripted-tower';

async function playGame(setup: MatchSetup, tower: 'physics' | 'odds', keepSave: boolean) {
  const game = await CATALOGUE[setup.game].load();
  const match = createMatch(game, setup, undefined, tower === 'odds' ? stackByOdds : undefined);
  const result = { ...(await playOut(match)), ...game.tally?.(match.log(null)) };
  return { result, save: keepSave ? JSON.stringify(saveOf(match)) : null };
}

export const JOBS = { buildTower, runTrial, recordTrial, playGame };

export type Jobs = typeof JOBS;
