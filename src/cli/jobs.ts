// The work that a command may hand to another thread. Arguments and results are plain JSON.

import { saveOf } from '../files/save';
import { playGame } from '../lab/games/play';
import type { TowerKind } from '../lab/games/series';
import { recordTrial, runTrial } from '../lab/trial';
import { IN_THIS_THREAD } from '../match/engine/bot-move';
import type { MatchSetup } from '../match/setup';
import { buildTower } from '../physics/scripted-tower';
import { medalsOf } from '../solo/challenges/medals';

async function playAndKeep(setup: MatchSetup, tower: TowerKind, keepSave: boolean) {
  const { match, result } = await playGame(setup, tower);
  const medals = medalsOf(match);
  return {
    result: { ...result, ...(medals !== undefined && { medals }) },
    save: keepSave ? JSON.stringify(saveOf(match)) : null,
  };
}

export const JOBS = { ...IN_THIS_THREAD, buildTower, runTrial, recordTrial, playGame: playAndKeep };

export type Jobs = typeof JOBS;
