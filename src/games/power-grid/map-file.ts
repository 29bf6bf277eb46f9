import * as v from 'valibot';
import { faults } from '../../input/faults';
import { firstDifference } from '../../input/first-difference';
import { faultAt, InputError, placeOfRow, quote, within } from '../../input/input-error';
import { meantBy } from '../../input/misspelling';
import {
  checked,
  checkHeading,
  fields,
  listOfItems,
  LONGEST_NAME,
  numberIn,
  textUpTo,
  wholeNumberIn,
} from '../../input/schema';
import { listOf } from '../../language/grammar';
import { ALDERMARK } from '../../rules/power-grid/aldermark';
import { joinedWithin, type GridMap } from '../../rules/power-grid/map';
import { mapFromNames, namesOfMap, type NamedMap } from '../../rules/power-grid/named-map';
import { fewestCities, seatCountsFor } from '../../rules/power-grid/regions';
import { tableSize } from '../../rules/power-grid/table-size';
import type { FileFormat } from '../game';
import { mapFaults } from './words/faults';

const MAP_VERSION = 1;

/** The smallest games use three. Every set of regions is tried, so each one more doubles that work. */
export const REGIONS = { fewest: 3, most: 12 };
export const CITIES_A_REGION = { fewest: 1, most: 20 };
export const MOST_LINKS = 400;
export const DEAREST_LINK = 99;
export const LONGEST_PLACE_NAME = 30;
/** The number of players that asks the least of a map. */
const LEAST_DEMANDING = 3;

/** An accent may be typed as one character in a link, and as two in the city that it means. */
const PLACE_NAME = v.pipe(
  textUpTo(LONGEST_PLACE_NAME),
  v.normalize(),
  v.trim(),
  v.nonEmpty(faults.value.empty),
  // A few letters grow as they are normalised, and the name is written as it now is.
  textUpTo(LONGEST_PLACE_NAME),
);
const COORDINATE = numberIn(-100_000, 100_000);

const REGION = fields({
  name: PLACE_NAME,
  cities: listOfItems(
    fields({ name: PLACE_NAME, x: COORDINATE, y: COORDINATE }),
    CITIES_A_REGION.fewest,
    CITIES_A_REGION.most,
  ),
});
const LINK = fields({ from: PLACE_NAME, to: PLACE_NAME, cost: wholeNumberIn(0, DEAREST_LINK) });

const MAP_FILE = fields({
  kind: v.literal('map'),
  version: wholeNumberIn(1, MAP_VERSION),
  name: textUpTo(LONGEST_NAME),
  regions: listOfItems(v.unknown(), REGIONS.fewest, REGIONS.most),
  links: listOfItems(v.unknown(), 1, MOST_LINKS),
});

function placeOf(list: string, index: number, row: unknown): string {
  const { name, from, to } = { ...(row as Record<string, unknown>) };
  return placeOfRow(list, index, [name, from, to]);
}

function eachRow<Row, Read>(list: string, rows: readonly Row[], read: (row: Row) => Read): Read[] {
  return rows.map((row, index) => within(placeOf(list, index, row), () => read(row)));
}

/** Answers a check that complains of any key which it is given twice. */
function onlyOnce(): (key: string, complaint: string) => void {
  const seen = new Set<string>();
  return (key, complaint) => {
    if (seen.has(key)) throw new InputError(complaint);
    seen.add(key);
  };
}

function checkPlaces({ regions }: NamedMap): void {
  const [regionName, cityName, spot] = [onlyOnce(), onlyOnce(), onlyOnce()];
  eachRow('regions', regions, ({ name, cities }) => {
    regionName(name, faults.at('name', mapFaults.regionTwice));
    eachRow('cities', cities, (city) => {
      cityName(city.name, faults.at('name', mapFaults.cityTwice));
      spot(`${city.x} ${city.y}`, faults.at('x, y', mapFaults.spotTwice));
    });
  });
}

function checkLinks({ regions, links }: NamedMap): void {
  const names = regions.flatMap(({ cities }) => cities.map(({ name }) => name));
  const pair = onlyOnce();
  eachRow('links', links, ({ from, to }) => {
    const stranger = [from, to].find((name) => !names.includes(name));
    if (stranger !== undefined) {
      const meant = meantBy(stranger, names, 2);
      throw new InputError(mapFaults.noCity(quote(stranger), meant && quote(meant)));
    }
    if (from === to) throw new InputError(mapFaults.loop);
    pair(JSON.stringify([from, to].toSorted()), mapFaults.linkTwice);
  });
}

/** An island can be meant, but a city with no link at all could never be played, nor its region. */
function checkEachCityLinked({ cities, links }: GridMap): void {
  const stray = cities.find(
    (_, city) => !links.some(({ from, to }) => from === city || to === city),
  );
  if (!stray) return;
  const linked = cities[links[0]!.from]!;
  throw faultAt('links', mapFaults.splitMap(quote(linked.name), quote(stray.name)));
}

function checkMakesAGame(map: GridMap): void {
  if (seatCountsFor(map).length > 0) return;
  const joined = joinedWithin(map, [...map.cities.keys()]);
  const stray = map.cities.find((_, city) => !joined.has(city));
  const apart = stray && ([quote(map.cities[0]!.name), quote(stray.name)] as const);
  const seats = LEAST_DEMANDING;
  throw new InputError(
    mapFaults.noGame(seats, tableSize(seats).regions, fewestCities(seats), apart),
  );
}

/** A map that `checkMap` takes may still be too small for some numbers of players. */
export function checkMapSeats(map: GridMap, seats: number): void {
  if (seatCountsFor(map).includes(seats)) return;
  throw new InputError(mapFaults.notForSeats(seats, tableSize(seats).regions, fewestCities(seats)));
}

export function checkMap(value: unknown): GridMap {
  checkHeading(value, 'map', MAP_VERSION);
  const file = checked(MAP_FILE, value);
  const named = {
    name: file.name,
    regions: eachRow('regions', file.regions, (row) => checked(REGION, row)),
    links: eachRow('links', file.links, (row) => checked(LINK, row)),
  };
  checkPlaces(named);
  checkLinks(named);
  const map = mapFromNames(named);
  checkEachCityLinked(map);
  checkMakesAGame(map);
  return map;
}

/** A map as its file holds it. */
export function mapFileOf(map: GridMap) {
  return { kind: 'map', version: MAP_VERSION, ...namesOfMap(map) } as const;
}

/** The file as text to be edited by hand: one line for each city, and for each link. */
function mapText(map: GridMap): string {
  const flatObject = /\{\n(?:.*[^[{]\n){3} *\}/g;
  const indented = JSON.stringify(mapFileOf(map), null, 2);
  return `${indented.replaceAll(flatObject, (row) => row.replaceAll(/\n */g, ' '))}\n`;
}

/** The built-in map of an earlier release is only in the record, and is held to the same limits. */
function checkSavedMap(dealt: unknown): void {
  let file;
  try {
    file = mapFileOf(dealt as GridMap);
  } catch {
    throw new InputError(mapFaults.notAMap);
  }
  if (firstDifference(checkMap(file), dealt, 'map')) throw new InputError(mapFaults.notAMap);
}

function describe(map: GridMap) {
  const [regions, cities, links] = [map.regions.length, map.cities.length, map.links.length];
  const players = seatCountsFor(map);
  return {
    facts: { name: map.name, regions, cities, links, players },
    lines: [
      `A map, ${quote(map.name)}: ${regions} regions, ${cities} cities and ${links} links.`,
      `It is for ${listOf(players.map(String))} players.`,
    ],
  };
}

export const MAP_FORMAT: FileFormat<GridMap> = {
  builtIn: ALDERMARK,
  read: checkMap,
  checkSeats: checkMapSeats,
  checkSaved: checkSavedMap,
  write: mapText,
  describe,
};
