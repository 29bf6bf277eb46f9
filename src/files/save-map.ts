// The checks of a save that has a map. They bring much of Power Grid's rules, so they load on demand.

import { CATALOGUE } from '../games/catalogue';
import { faults } from '../input/faults';
import { faultAt, InputError, within } from '../input/input-error';
import { isRecord } from '../input/schema';
import { firstDifference } from '../match/engine/first-difference';
import type { MatchRecord } from '../match/engine/record';
import type { MatchSetup } from '../match/setup';
import type { GridMap } from '../rules/power-grid/map';
import { builtInMap, checkMap } from './map-file';
import { mapFileOf } from './map-writer';
import { checkDealt } from './save-choices';

export const checkOwnMap = (file: unknown): GridMap => within('setup.map', () => checkMap(file));

/** The choices that belong to a map must fit the game, and be those that it was dealt from. */
export async function checkLand(setup: MatchSetup, { options }: MatchRecord): Promise<void> {
  const { game, map, regions, openMoney } = setup;
  const chosen = Object.entries({ map, regions, openMoney }).filter(([, choice]) => choice);
  const dealt = isRecord(options) ? options : {};
  for (const [key, choice] of chosen) {
    await builtInMap(game, `setup.${key}`);
    checkDealt(key, choice, dealt[key]);
  }
  if (!(await CATALOGUE[game].load()).map) return;
  if (dealt.openMoney && !openMoney) {
    throw faultAt('record.options.openMoney', faults.save.disagrees('setup.openMoney'));
  }
  within('record.options.map', () => checkDealtMap(dealt.map));
}

/** The built-in map of an earlier release is only in the record, and is held to the same limits. */
function checkDealtMap(dealt: unknown): void {
  let file;
  try {
    file = mapFileOf(dealt as GridMap);
  } catch {
    throw new InputError(faults.map.notAMap);
  }
  if (firstDifference(checkMap(file), dealt, 'map')) throw new InputError(faults.map.notAMap);
}
