import { translated } from '../../../../language/translated';
import type { ShortcutGroup } from '../../../kit/help/help';
import { gridRules as chinese } from './rules.zh-TW';

/** Power Grid's rules, keys and guide. */
const english = {
  game: {
    title: 'The game',
    goal: {
      title: 'Power the most cities',
      paragraphs: [
        'You run a power company, and start with 50 Elektro. You need three things at once: plants, fuel for them, and cities to sell to.',
        'The game ends when somebody’s network is big enough. Whoever can then power the most cities wins, and that need not be the same player.',
      ],
    },
    captions: { plant: 'A plant', fuel: 'Its fuel', cities: 'Three cities', income: 'Income' },
    plants: {
      title: 'Reading a plant',
      points: [
        'The number in the corner is its lowest price.',
        'The tokens are what it burns each time that it runs. A hybrid takes any mix of coal and oil, and a leaf means no fuel at all.',
        'The house shows how many cities it powers.',
      ],
    },
    order: {
      title: 'Leading has a price',
      paragraphs: [
        'Each round starts by putting the players in order: most cities first, and in a tie the highest plant. The leader has to pick a plant first, but buys fuel and builds last.',
        'On a player’s card the house counts their cities, and the bolt the cities that their plants are enough for. The bar fills as their network nears the end of the game.',
      ],
    },
  },

  round: {
    title: 'A round',
    auction: {
      title: 'Auction',
      points: [
        'In player order, put up one of the four plants on sale and open the bidding, or sit out the round’s whole auction.',
        'Bids go clockwise. Once you pass, you are out for that plant.',
        'You buy one plant a round at most. If you are outbid on your own pick, you may pick again.',
        'You may own three plants, or four in a game for two. One more means scrapping an old one.',
      ],
      houseRules: [
        'You may set a maximum bid. The table then raises by 1 for you until it is reached.',
      ],
    },
    fuel: {
      title: 'Fuel',
      points: [
        'In reverse order, buy what your plants burn. The cheapest tokens go first, so each buyer raises the price for the next.',
        'A plant stores twice what it burns.',
      ],
    },
    build: {
      title: 'Build',
      points: [
        'In reverse order, connect as many cities as you like. Your first can be any that has room.',
        'A city’s first house costs 10, its second 15 and its third 20. You also pay for the cheapest route from your network.',
      ],
    },
    house: 'House',
    links: 'Route',
    price: 'Price',
    power: {
      title: 'Power',
      points: [
        'Run any of your plants, once each, and earn for the cities of yours that they power.',
        'The fuel market is then refilled. The highest plant in the market goes under the deck, and another is drawn.',
      ],
    },
  },

  steps: {
    title: 'Steps and the end',
    step: {
      title: 'Three steps',
      points: [
        'In Step 1 a city has room for one company.',
        'Step 2 starts after a building phase in which somebody has reached 7 cities (10 with two players, 6 with six). Cities take two companies, and the lowest plant leaves the market.',
        'Step 3 starts after the phase in which its card comes up. Cities take three companies, and the plants that went under the deck come back. The market shrinks to six, all on sale, and loses its lowest each round.',
      ],
    },
    end: {
      title: 'The end',
      paragraphs: [
        'The game ends after a building phase in which somebody has reached 17 cities (21 with two players, 15 with five, 14 with six). No income follows.',
        'Your score is the cities that you can power with the plants and fuel that you hold. Ties go to money, and then to cities connected.',
      ],
    },
  },

  rulings: {
    title: 'Fine points',
    topics: [
      {
        title: 'Auctions',
        points: [
          'The first round’s order is drawn by lot. Everyone has to buy a plant, and the order is then set again.',
          'The last player to pick pays just the plant’s number.',
          'A plant that was just bought cannot be the one to be scrapped.',
          'If nothing is sold in a round, the lowest plant is replaced.',
          'A plant leaves the market as soon as anyone has as many cities as its number.',
        ],
        rulings: [
          'A sold plant is replaced before its buyer scraps one.',
          'With no plant left in the market, the auction is skipped.',
        ],
      },
      {
        title: 'Fuel',
        points: [
          'It moves freely between your plants. What they cannot hold after a scrapping is lost.',
          'A plant burns its whole amount or nothing.',
          'Tokens are limited, so a refill falls short when players hoard them. It fills the dearest empty places first.',
        ],
        rulings: [
          'Where coal and oil compete for a hybrid’s room, you choose which is lost.',
          'A plant burns only what it can hold, and fuel may be moved between one plant’s run and the next. A hybrid that has to hold your coal cannot burn your oil.',
        ],
      },
      {
        title: 'Networks',
        points: [
          'You have one network, and one house at most in a city. Nobody has to build.',
          'A route may pass through any city in play, even a full one. Its links are paid for each time that they are used.',
          'An empty city costs 10 in every step.',
        ],
        houseRules: [
          'The map is our own. The regions in play are drawn by lot, unless you choose them at set-up.',
          'On a map of your own, the regions in play need cities enough for the game to be sure to end.',
        ],
      },
      {
        title: 'Step 3, money and the end',
        points: [
          'If the Step 3 card comes up at the end of a round, that round still has Step 2’s refill.',
          'These are the original edition’s rules, not those of Recharged.',
        ],
        rulings: [
          'If the card comes before Step 2, the plant that Step 2 would have removed goes too, and a refill that is due is Step 1’s.',
          'Money is secret. At a shared screen, hold the button on your mat to see yours.',
          'Players who tie in cities powered, money and cities connected share the win.',
        ],
        houseRules: ['Open money, chosen at set-up, shows everyone’s money to all.'],
      },
    ],
  },

  reference: {
    title: 'Quick reference',
    round: {
      title: 'Each round',
      points: [
        'Order: most cities first, then the highest plant.',
        'Auction, in order: one plant each at most.',
        'Fuel, in reverse order: up to twice what a plant burns.',
        'Build, in reverse order: 10, 15 or 20, and the route.',
        'Power: burn fuel, and collect income.',
      ],
    },
    bySeats: 'By the number of players',
    players: 'Players',
    sizes: {
      regions: 'Regions in play',
      removed: 'Plants removed unseen',
      mostPlants: 'Plants that you may own',
      stepTwoAt: 'Cities for Step 2',
      endsAt: 'Cities for the end',
    },
    refill: (fuel: string) => `${fuel} refill in Steps 1, 2 and 3`,
  },

  shortcuts: {
    title: 'At the table',
    shortcuts: [
      { keys: ['←', '↑', '→', '↓'], does: 'Go to the nearest control' },
      { keys: ['1', '2', '3', '4'], does: 'Go to the plants, the fuel, the map or the players' },
      { keys: ['B'], does: 'Go back to the button that confirms' },
      { keys: ['[', ']'], does: 'Lower or raise your bid' },
      { keys: ['P'], does: 'Pass' },
      { keys: ['E'], does: 'Take enough fuel to run your plants' },
      { keys: ['C'], does: 'Hold to see your money at a shared screen' },
      { keys: ['I'], does: 'Open the income table' },
    ],
  } satisfies ShortcutGroup,

  guide: {
    goal: {
      title: 'Light up the land',
      text: 'You run a power company. Each round you buy a plant, fuel it, connect cities and get paid. Whoever powers the most cities at the end wins.',
    },
    pick: {
      title: 'Pick a plant',
      text: 'The number is the lowest bid, the tokens are what it burns, and the house is the cities that it powers. Pick this one, and confirm.',
    },
    bid: {
      title: 'Raise or pass',
      text: 'If you pass, you can pick another plant. Keep about 30 Elektro for fuel and cities.',
    },
    fuel: {
      title: 'Buy fuel',
      text: 'Every token bought makes the next one dearer. This button works out what your plant needs, and then you pay.',
    },
    city: {
      title: 'Connect a city',
      text: 'Your first house costs 10. Each city after it also costs the route there, so start where the links are cheap. Pick this one, and confirm.',
    },
    fire: {
      title: 'Get paid',
      text: 'The best way to run your plants is already picked. The more cities you power, the more you earn.',
    },
    noFuel: {
      title: 'Buy fuel',
      text: 'Fuel is bought now, but the auction left you too little to run your plant. Buy nothing this time: you still get an income.',
    },
    noCity: {
      title: 'Connect a city',
      text: 'Cities are connected now, but a first house costs 10, which is more than you have left. Build nothing this round.',
    },
    noPower: {
      title: 'Get paid',
      text: 'To power a city you need a house there, and fuel for a plant. Even with none powered, you collect 10.',
    },
    watch: {
      title: 'Your rival’s turn',
      text: 'Their plants, fuel and cities are open to see. Only their money is secret.',
    },
    order: {
      title: 'Leading has a price',
      text: 'Whoever has the most cities goes first in the auction, but last for fuel and building. It can pay to hang back.',
    },
    farewell:
      'Every round goes like that. Cities open to a second and a third company later, and with two players the game ends at 21 cities.',
  },
};

export type Words = typeof english;
export const gridRulesText = translated(english, { 'zh-TW': chinese });
