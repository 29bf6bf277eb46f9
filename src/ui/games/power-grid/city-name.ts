import type { CityId, Land } from '../../../rules/power-grid/map';
import { isolated } from '../../kit/isolated';
import { gridMapText } from './words/map';

/** As it may stand in a sentence. */
export function cityName({ land }: { readonly land: Land }, city: CityId): string {
  return isolated(gridMapText.place(land.map.cities[city]!.name));
}
