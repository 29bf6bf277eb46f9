import { translated } from '../../../../language/translated';
import { CARDS, type Card } from '../../../../rules/last-one-standing/cards';
import { BLOCKS_LOST } from '../../../../rules/last-one-standing/turn';
import { rules as chinese } from './rules.zh-TW';

const english = {
  game: {
    title: 'The game',
    paragraphs: [
      'On your turn, turn the card and stack what it shows. If the tower falls, you lose a life, and it is built again for the next player. The last player with a life wins.',
    ],
    points: [
      `Once somebody is out, a fall takes only ${BLOCKS_LOST} blocks off the tower, so the end comes quickly.`,
      'If all 24 blocks stand, the game ends, and whoever has the most lives wins.',
      'This game is our own design, and has no printed edition.',
    ],
  },
  steps: { draw: 'Turn the card', stack: 'Stack', fall: 'A fall costs a life' },
  stacking: {
    title: 'Stacking',
    paragraphs: [
      'Move the block over the tower. Hold the big button to lower it, and let go when it lands. Start down when the button has a green rim, and it lands as your hand sways least.',
      'A small child can have a steadier hand, or a helper who places each block. Choose help with stacking in set-up, or under Pause.',
    ],
  },
  otherForms: {
    title: 'Together, or alone',
    points: [
      'Together, you share your lives. Everyone wins if the tower reaches the flag before they run out.',
      'Alone, there are no cards. Each tower that you stack without help can be your personal best.',
    ],
  },

  chapters: { cards: 'The cards', blocks: 'What you stack', hand: 'How you stack it' },
  copies: (name: string, count: number) => `${name} ×${count}`,
  cards: {
    plain: 'One block: any way up that the tower’s difficulty allows.',
    two: 'Two blocks: one after the other.',
    upright: 'Upright: the block stands on its edge. With cubes, this card is left out.',
    clock: `Against the clock: your hand lets go ${CARDS.clock.twist!.seconds} seconds after you first move it. A handicap gives you longer.`,
    wind: 'Wind: your hand sways twice as far.',
    calm: 'Calm: your hand does not sway at all.',
  } satisfies Record<Card, string>,

  shortcuts: {
    title: 'At the tower',
    shortcuts: [
      { keys: ['Enter', 'Space'], does: 'Turn the card' },
      { keys: ['Arrows'], does: 'Aim, in longer steps with Shift' },
      { keys: ['Space'], does: 'Hold to lower, let go to release' },
      { keys: ['Esc'], does: 'Lift the hand again, or put a hint away' },
      { keys: ['Q', 'E'], does: 'Turn the block' },
      { keys: ['F'], does: 'Flip between flat and upright' },
      { keys: ['A', 'D'], does: 'Look round the tower' },
    ],
  },

  setUp: {
    title: 'The game',
    form: 'How to play',
    forms: {
      several: { usual: 'Against each other', together: 'Together' },
      one: { usual: 'Free stacking', together: 'With cards' },
    },
    blocks: 'Blocks',
    lives: 'Lives',
    usual: (lives: number) => `Usual (${lives})`,
    goal: 'Height',
  },
};

export type Words = typeof english;
export const standingRulesText = translated(english, { 'zh-TW': chinese });
