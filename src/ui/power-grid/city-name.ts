import type { CityId } from '../../rules/power-grid/map';
import type { GridView } from '../../rules/power-grid/view';
import { gridMapText } from '../text/power-grid-map';

export function cityName({ land }: GridView, city: CityId): string {
  return gridMapText.place(land.map.cities[city]!.name);
}
