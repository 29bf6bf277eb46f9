import type { ActionCard, CityCard, EnergySource } from '../../../../rules/carbon/cards';
import { pickFor } from './pick-for';

const TOWN_DEMAND = 9;
const METROPOLIS_DEMAND = 12;
const ELSEWHERE_VIEWS = [1, 2];

/** Never inlined: the pictures stay out of the script, and a city's `#lit` needs a real address. */
const URLS = import.meta.glob<string>('../art/**/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

function picture(name: string): string | undefined {
  return URLS[`../art/${name}.svg`];
}

export function plantPicture(source: EnergySource) {
  return picture(`plants/${source}`);
}

export function cardPicture(card: ActionCard) {
  switch (card.type) {
    case 'plant':
      return plantPicture(card.source);
    case 'resource':
      return picture(`resources/${card.fuel}`);
    case 'event':
      return picture(`events/${card.picture}`);
  }
}

/** A city from a player's own deck looks as large as its demand, and its name picks the view. */
function elsewherePicture({ name, demand }: CityCard) {
  const size =
    demand < TOWN_DEMAND ? 'village' : demand < METROPOLIS_DEMAND ? 'town' : 'metropolis';
  return picture(`elsewhere/${size}-${pickFor(name, ELSEWHERE_VIEWS)}`);
}

export function cityPicture(city: CityCard) {
  const file = city.name.toLowerCase().replaceAll(' ', '-');
  return picture(`cities/${file}`) ?? elsewherePicture(city);
}

/** Each city's drawing has a `:target` rule that lights its windows. */
export function litCityPicture(city: CityCard) {
  return `${cityPicture(city)}#lit`;
}

export function backPicture(weather: number) {
  return picture(`backs/weather-${Math.min(weather, 2)}`);
}

export function cityBackPicture() {
  return picture('backs/cities');
}
