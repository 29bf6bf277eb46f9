import { translated } from '../../../../language/translated';
import type { ShortcutGroup } from '../../../kit/help/help';
import { rules as chinese } from './rules.zh-TW';

const english = {
  shortcuts: {
    title: 'At the reactor',
    shortcuts: [
      { keys: ['←', '→'], does: 'Go from card to card' },
      { keys: ['Enter'], does: 'Play the card' },
    ],
  } satisfies ShortcutGroup,

  rules: {
    basics: {
      title: 'The game',
      example: (meter: number, total: number, fits: boolean) =>
        fits ? `${meter} becomes ${total}` : `${meter} cannot become ${total}`,
      goal: {
        title: 'Outlast the crew',
        paragraphs: [
          'Keep the reactor’s meter at 99 or under, and leave the next player no room. The last one with a spark token wins.',
          'Everyone starts with three cards and three tokens. The meter reads 0, and play goes clockwise.',
        ],
        houseRules: [
          'Unless you choose who starts, it is drawn by lot. By the printed rules, the youngest does.',
        ],
      },
      turn: {
        title: 'Play one card',
        paragraphs: [
          'Under each card is the total that it would make. Play one that fits, and you draw back up to three.',
          'Numbers stop fitting as the meter climbs, but a card with a shield always fits. Shed the numbers, and hoard the shields.',
        ],
      },
      meltdown: {
        title: 'Meltdown',
        paragraphs: [
          'If nothing fits, you overload: you show your hand and lose a token. All 60 cards are shuffled and dealt again, and you lead the new round from 0.',
        ],
      },
    },
    cards: {
      title: 'The cards',
      copies: (name: string, count: number) => `${name} ×\u00a0${count}`,
      numbers: {
        title: '41 numbers',
        points: [
          'A Load adds its number. There are four 4s, three 7s, eight 10s, and five each of 5, 6, 8 and 9.',
          'A Spark adds 1 or 11: tap its left half or its right.',
          'An Overclock adds 7. You may then play an extra card that fits, even another Overclock, before you draw.',
        ],
      },
      levers: {
        title: '10 safe cards that move the meter',
        points: [
          'Vent Steam takes 10 off, and stops at 0.',
          'Full Reset sets the meter to 0.',
          'Redline sets it to 99.',
        ],
      },
      zeros: {
        title: '9 safe cards that leave it alone',
        points: [
          'After Pass the Buck, the next player has to play two cards.',
          'Reverse Polarity sends play the other way.',
          'Coffee Break only gets you through your turn.',
        ],
        rulings: [
          'Nothing is drawn between the two cards of a Buck. If the second does not fit, that is an overload.',
          'With two players left, Reverse Polarity changes nothing.',
        ],
      },
    },
    finePoints: {
      title: 'Fine points',
      topics: [
        {
          title: 'What fits',
          points: ['Exactly 99 fits, and an Overclock’s extra card is optional.'],
          rulings: [
            'If any card fits, you have to play. A Spark counts 11 only if that fits.',
            'Redline may be played at 99, and Full Reset or Vent Steam at 0. A Redline after a Full Reset takes an ordinary turn.',
            'An Overclock’s extra card has to fit and has its full effect. It can never overload you.',
          ],
        },
        {
          title: 'Owing two cards',
          points: ['Your own Pass the Buck can be one of the two.'],
          rulings: [
            'You still play both, and then the next player owes two, never more.',
            'An Overclock’s extra card comes on top of the two.',
            'If you also reverse, the debt goes the new way. Two reversals cancel.',
          ],
        },
        {
          title: 'An empty draw pile',
          points: [
            'Play on with what you hold.',
            'If every hand empties, the round is dealt again at no cost, and the lead moves on clockwise.',
          ],
          rulings: [
            'An empty hand is skipped, and does not overload.',
            'A Buck takes only the cards that you have. If you have none, it moves on.',
          ],
        },
        {
          title: 'A new round',
          rulings: [
            'It always starts clockwise, with no debt.',
            'If the player who overloaded is out, the next one clockwise leads.',
          ],
        },
      ],
    },
  },

  guide: {
    goal: {
      title: 'Mind the meter',
      text: 'Every card moves this meter, and it may never pass 99. If you have no card that fits, the reactor blows on your watch.',
    },
    number: {
      title: 'Play a number',
      text: 'Under each card is the total that it would make. Tap this one to play it, and you will draw another.',
    },
    spark: {
      title: 'A Spark is 1 or 11',
      text: 'Its left half adds 1 and its right half adds 11. There is plenty of room, so play it as 11.',
    },
    safe: {
      title: 'Hoard safe cards',
      text: 'A card with a shield fits even at 99. Get rid of numbers early, and keep these for when the meter is high.',
    },
    redline: {
      title: 'Spring the trap',
      text: 'A Redline sends the meter straight to 99. Play it, and only a safe card can save your rival.',
    },
    holdOn: {
      title: 'Hold your nerve',
      text: 'Keep playing cards that fit, until somebody has none. If you are unsure, ask for a hint.',
    },
    buck: {
      title: 'Pass the Buck',
      text: 'This safe card adds nothing, and makes your rival play two cards. They will need two that fit.',
    },
    watch: {
      title: 'Your rival’s turn',
      text: 'Watch the meter. The card that they play stays beside their picture.',
    },
    meltdown: {
      title: 'Meltdown!',
      text: 'Nothing fitted, so the hand is shown and a spark token is lost. Lose all three and you are out. The last one left wins.',
    },
    farewell: 'That is the whole game. The rules list every card, and up to six can play.',
  },
};

export type Words = typeof english;
export const reactorRulesText = translated(english, { 'zh-TW': chinese });
