import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { CityCard } from '../../../../rules/carbon/cards';
import type { NamedSeat } from '../../../kit/seats';
import type { MainPower, Power, TowerTale, TurningPoint } from '../ending/story';
import { cardText } from './cards';
import { story as chinese } from './story.zh-TW';
import type { Vocabulary } from './vocabulary';

const POWERS: Record<Power, string> = {
  coal: 'coal',
  gas: 'gas',
  nuclear: 'nuclear plants',
  green: 'sun, wind and water',
  bought: 'rivals’ plants',
  events: 'events',
};

const inSentence = ({ isYou, name }: NamedSeat) => (isYou ? 'you' : name);
const named = (cities: readonly CityCard[]) => listed(cities.map(cardText.cityName));

/** What a tower game's ending says. */
const english = {
  counting: 'Counting the stars…',
  holding: (stars: number, cities: readonly CityCard[]) =>
    cities.length === 0 ? 'No cities' : `${counted(stars, 'star')}, from ${named(cities)}`,

  turningPoint(point: TurningPoint | null, seats: readonly NamedSeat[]) {
    if (!point) return 'The lead never changed hands.';
    const { seat, round, cities, behind, level } = point;
    const lit = `In round ${round}, ${inSentence(seats[seat]!)} lit ${named(cities)}`;
    const from = behind > 0 ? `, from ${counted(behind, 'star')} behind` : '';
    return `${lit} and ${level ? 'drew level' : 'took the lead for good'}${from}.`;
  },

  tower(
    { collapses, tallest, greatestFall }: TowerTale,
    seats: readonly NamedSeat[],
    { block }: Vocabulary,
  ) {
    if (!greatestFall) {
      return tallest === 0
        ? `Nobody put a ${block} on the tower.`
        : `The tower rose to ${counted(tallest, block)}, and never fell.`;
    }
    const { seat, round, height } = greatestFall;
    const culprit = seat === null ? 'a bump of the table' : inSentence(seats[seat]!);
    const fall = `${culprit} brought down ${counted(height, block)} in round ${round}.`;
    if (collapses === 1) return `The tower fell once, when ${fall}`;
    return `The tower fell ${collapses === 2 ? 'twice' : `${collapses} times`}, hardest when ${fall}`;
  },

  onStars({ name }: NamedSeat, margin: number, main: MainPower | null) {
    const won = `${name} won by ${counted(margin, 'star')}`;
    if (!main) return `${won}.`;
    const share = main.share === 1 ? 'all' : `${Math.round(main.share * 100)}%`;
    return `${won}, with ${share} of the winning energy from ${POWERS[main.power]}.`;
  },
  onCollapse: ({ name }: NamedSeat) => `${name} won when a rival’s fall ended the game.`,
  onPlants: (winner: NamedSeat, plants: number) =>
    `Level on stars, ${inSentence(winner)} won by having built the most plants: ${plants}.`,
  shared: (winners: readonly NamedSeat[], stars: number) =>
    `Nothing could part ${listed(winners.map(inSentence))}, on ${counted(stars, 'star')} each.`,
  stalled: (victory: string) => `Five idle rounds ended the game. ${victory}`,
};

export type Words = typeof english;
export const storyText = translated(english, { 'zh-TW': chinese });
