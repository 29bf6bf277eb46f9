import { translated } from '../../../language/translated';
import { faults as chinese } from './faults.zh-TW';

const gameOf = (seats: number) => `a game of ${seats}`;

const english = {
  otherGame: (made: string, wanted: string) => `this deck is for ${made}, not ${wanted}`,
  noMarks: 'this game marks only cities for four players',
  tooManyActions: (most: number, count: number) =>
    `must have at most ${most} backs in all, not ${count}`,
  tooFewActions: (seats: number, needed: number, count: number) =>
    `${gameOf(seats)} needs ${needed} cards, one for each of the backs, not ${count}`,
  tooFewCities: (seats: number, needed: number, count: number) =>
    `${gameOf(seats)} needs ${needed} cities, not ${count}`,
  noPlants: (seats: number) => `${gameOf(seats)} has no plant`,
  noFuel: (seats: number, fuel: string, needed: number) =>
    `can never run, as ${gameOf(seats)} has ${needed > 1 ? `fewer than ${needed}` : 'no'} ${fuel}`,
  unlikePlants: (first: number) => `must be ${first}, as in an earlier row of this plant`,
  effectCount: (most: number, count: number) => `must have 1 to ${most} effects, not ${count}`,
  twoTargets: 'an event is aimed at only one thing: a city, a rival or a plant',
  onlyAGift: 'must do something for its own player',
  rowClogs: (seats: number, count: number, energy: number) =>
    `${count} cities demand more than the ${energy} energy that one player can expect in ${gameOf(seats)}, so they may fill the row and stall the game`,
  outOfReach: (seats: number, demand: number, energy: number) =>
    `${demand} can never be met, as all the plants in ${gameOf(seats)} make ${energy}`,
};

export type Words = typeof english;
export const deckFaults = translated(english, { 'zh-TW': chinese });
