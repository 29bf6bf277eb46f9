import { translated } from '../../../language/translated';
import { faults as chinese } from './faults.zh-TW';

const english = {
  notAMap: 'is not a map',
  regionTwice: 'another region has it too',
  cityTwice: 'another city has it too',
  spotTwice: 'another city stands on this very spot',
  linkTwice: 'these two cities are linked twice',
  loop: 'a link must join two different cities',
  noCity: (city: string, meant?: string) =>
    `no region has a city ${city}${meant ? `; did you mean ${meant}?` : ''}`,
  noGame: (seats: number, regions: number, cities: number, apart?: readonly [string, string]) =>
    `no game can be played on it: even ${seats} players need ${regions} regions that are linked throughout and hold ${cities} cities${apart ? `, and no links lead from ${apart[0]} to ${apart[1]}` : ''}`,
  notForSeats: (seats: number, regions: number, cities: number) =>
    `${seats} players need ${regions} regions that are linked throughout and hold ${cities} cities, and this map has none`,
  splitMap: (from: string, to: string) =>
    `no links lead from ${from} to ${to}: the map is disconnected`,
};

export type Words = typeof english;
export const mapFaults = translated(english, { 'zh-TW': chinese });
