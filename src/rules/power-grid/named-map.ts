import type { GridMap } from './map';

interface NamedCity {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** A map as people write it: cities within their regions, and links between names. */
export interface NamedMap {
  readonly name: string;
  readonly regions: readonly { readonly name: string; readonly cities: readonly NamedCity[] }[];
  readonly links: readonly { readonly from: string; readonly to: string; readonly cost: number }[];
}

/** Every link must name two of its cities. */
export function mapFromNames({ name, regions, links }: NamedMap): GridMap {
  const cities = regions.flatMap((each, region) =>
    each.cities.map((city) => ({ ...city, region })),
  );
  const idOf = (wanted: string) => cities.findIndex((city) => city.name === wanted);
  return {
    name,
    regions: regions.map((region) => region.name),
    cities,
    links: links.map(({ from, to, cost }) => ({ from: idOf(from), to: idOf(to), cost })),
  };
}

export function namesOfMap(map: GridMap): NamedMap {
  const nameOf = (city: number) => map.cities[city]!.name;
  const citiesOf = (id: number) =>
    map.cities.filter(({ region }) => region === id).map(({ name, x, y }) => ({ name, x, y }));
  return {
    name: map.name,
    regions: map.regions.map((name, id) => ({ name, cities: citiesOf(id) })),
    links: map.links.map(({ from, to, cost }) => ({ from: nameOf(from), to: nameOf(to), cost })),
  };
}
