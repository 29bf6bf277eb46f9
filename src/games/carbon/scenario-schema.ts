// The form of a scenario. Whether the deck has the cards that it names is for the rules to say.

import * as v from 'valibot';
import {
  fields,
  listOfItems,
  LONGEST_NAME,
  numberIn,
  oneOf,
  textUpTo,
  wholeNumberIn,
  YES_OR_NO,
} from '../../input/schema';
import { LARGEST_SEED } from '../../input/typed-values';
import { CARBON_BLOCKS } from '../../rules/carbon/terms';
import { AVOIDED, SOUGHT, type TableScenario } from './goal';

/** An object with any of these keys, and no others. */
function anyOf<Entries extends v.ObjectEntries>(entries: Entries) {
  return fields(v.partial(v.object(entries)).entries);
}

const NAME = textUpTo(LONGEST_NAME);
const NAMES = listOfItems(NAME, 0, 30);
/** A hand and the supply together must stay within what the bots can plan with. */
const CARDS = listOfItems(NAME, 0, 12);
const FEW = wholeNumberIn(0, CARBON_BLOCKS);
const PRICE = fields({ fuel: FEW, any: FEW });
const PLANT = fields({ price: PRICE, substitute: v.nullable(PRICE), blocks: FEW, energy: FEW });
const MEDAL = v.pipe(
  listOfItems(v.unknown(), 2, 2),
  v.tuple([oneOf([...SOUGHT, ...AVOIDED]), numberIn(0, 1000)]),
);

export const SCENARIO = anyOf({
  challenge: NAME,
  goal: listOfItems(MEDAL, 3, 3),
  deal: wholeNumberIn(0, LARGEST_SEED),
  tower: listOfItems(listOfItems(numberIn(-1000, 1000), 7, 7), 0, CARBON_BLOCKS - 1),
  noCards: YES_OR_NO,
  without: NAMES,
  cities: NAMES,
  supply: CARDS,
  weather: wholeNumberIn(0, 2),
  players: listOfItems(anyOf({ hand: CARDS, plants: NAMES, cities: NAMES }), 0, 4),
  terms: anyOf({
    plants: fields({ coal: PLANT, gas: PLANT, nuclear: PLANT }),
    mayPass: YES_OR_NO,
    buildBlocks: FEW,
    fullHand: v.nullable(fields({ from: FEW, blocks: FEW })),
    handLimit: v.nullable(wholeNumberIn(1, CARBON_BLOCKS)),
    openingBlocks: listOfItems(FEW, 0, 4),
    turns: wholeNumberIn(1, 1000),
    rounds: wholeNumberIn(2, 100),
    suddenDeath: YES_OR_NO,
  }),
}) as v.GenericSchema<unknown, TableScenario>;
