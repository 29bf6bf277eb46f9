import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { GAME_IDS } from '../../../src/games/catalogue';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { faceOf } from '../../../src/risk/stance';
import { createRandom, pick } from '../../../src/rules/core/random';
import { BOXES } from '../../../src/ui/games/boxes';
import { guide as powerFailure } from '../../../src/ui/games/power-failure/guide';
import { guide as powerGrid } from '../../../src/ui/games/power-grid/guide/guide';
import { guide as powerOn } from '../../../src/ui/games/power-on/guide';
import { guide as powerPlay } from '../../../src/ui/games/power-play/guide/guide';
import { guide as reactor } from '../../../src/ui/games/reactor-99/guide/guide';
import { firstRealGame, LessonTower } from '../../../src/ui/guide/practice';
import { LEARNER } from '../../../src/ui/kit/guide';
import { holdingABlock } from '../../match/matches';
import { beginPractice } from './practice';

const GUIDES = [powerFailure, powerOn, powerGrid, powerPlay, reactor];

const GUIDED = GAME_IDS.filter((id) => BOXES[id].guide);

test.each(GUIDED)('the practice game of %s is a save that replays and reopens', async (id) => {
  const guide = GUIDES.find(({ setup }) => setup.game === id);
  const match = beginPractice(guide, stackByOdds);
  const random = createRandom(1);
  for (let now = match.store.getState(); now.moves.length < 30; now = match.store.getState()) {
    if (now.towerAction) finishTowerAction(match);
    else match.play(pick(random, match.rules.moves(match.view(now.pending[0].by))));
  }

  const opened = await checkSave(saveOf(match));
  const kept = saveOf(createMatch(guide.game, opened.setup, opened.record));
  const { replays, record } = await checkSave(JSON.parse(JSON.stringify(kept)));
  expect(replays).toBe(true);
  expect(record.state).toEqual(match.store.getState().state);
});

test('the real game has the practice game’s help only if that is asked for', () => {
  const match = beginPractice(powerFailure);
  match.setHelp(LEARNER, { hand: 'regular' });
  const handIf = (assisted) => firstRealGame(match.setup, assisted).seats[LEARNER].hand;
  expect([handIf(true), handIf(false)]).toEqual(['regular', null]);
});

test('an assisted learner’s block goes the way up that they chose', () => {
  const match = beginPractice(powerFailure, new LessonTower().stacker);
  match.setHelp(LEARNER, { hand: 'expert' });
  const moves = () => match.rules.moves(match.view(LEARNER));
  match.play(moves().find(({ type }) => type === 'build') ?? moves()[0]);
  holdingABlock(match).choosePlacing({ face: 'upright' });
  finishTowerAction(match);
  expect(faceOf(match.store.getState().tower.at(-1))).toBe('upright');
});
