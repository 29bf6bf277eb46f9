import { translated } from '../../../../language/translated';
import type { ChallengeId } from '../../../../solo/challenges/order';
import { briefs as chinese } from './briefs.zh-TW';

interface Brief {
  /** What is on the table, and what to do about it. */
  readonly task: string;
  /** The one thing that it teaches. */
  readonly idea: string;
}

const english: Record<ChallengeId, Brief> = {
  'plumb-line': {
    task: 'Stack 5 cubes straight. The margin is how far the weight stays from the nearest edge.',
    idea: 'Small slips add up, so aim back over the base, not at the last cube.',
  },
  'between-breaths': {
    task: 'Your hand sways wildly. Get 7 blocks onto the tower.',
    idea: 'The sway comes and goes like breathing: start down on green, and land in the calm.',
  },
  'leaning-tower': {
    task: 'Save this tower with 3 blocks. The margin is how far its weight stays from the edge.',
    idea: 'A block set back against the lean is a counterweight.',
  },
  'on-tiptoe': {
    task: 'Go high on just 7 blocks. Flip one, and it stands taller.',
    idea: 'Upright blocks are tall but narrow, so save them for the top, where they carry least.',
  },
  'diving-board': {
    task: 'With 4 cubes, get the top one as far out from the base as you dare.',
    idea: 'A low step carries everything above it: small steps first, big steps last.',
  },
  'jelly-table': {
    task: 'The table gives way under any lean. Add 5 cubes, and keep the weight off the edge.',
    idea: 'On a soft table a lean grows by itself, so mend it while the tower is short.',
  },
  'against-the-clock': {
    task: 'From your first move, you have 3 seconds for each of 7 cubes.',
    idea: 'Looking is free and hovering is not: choose your spot first, then take the first calm.',
  },
  'wasp-waist': {
    task: 'The top is over the base, yet this tower is about to go. Mend it with 3 blocks.',
    idea: 'A tower is only as safe as its weakest joint: put the weight back over that.',
  },
  'after-you': {
    task: 'You stack 4 blocks a turn, and your rival only 2. Whoever topples the tower loses.',
    idea: 'Keep the tower sound for yourself, then make your last block your rival’s problem.',
  },
  'fair-wind': {
    task: 'One turn left. Light Sky Lantern Falls, and spare the tower.',
    idea: 'A green plant makes energy in the turn you build it, with no action to run it.',
  },
  'split-the-atom': {
    task: 'One turn left. Light Sevenbridges, and spare the tower.',
    idea: 'Nuclear stacks nothing, and two spare cards can stand in for some of its fuel.',
  },
  'short-cut': {
    task: 'One turn left, and the tower is tall. Light Railhead Junction.',
    idea: 'Fast Track saves both the Take and the block that building costs.',
  },
  'clean-chimney': {
    task: 'One turn left. Light Anvil Heights, and spare the tower.',
    idea: 'Look in the supply first: the card you take now can be played this very turn.',
  },
  'twice-round': {
    task: 'One turn left. Light Night Market, and spare the tower.',
    idea: 'After Combined Cycle, gas makes as much as coal for half the cubes.',
  },
  'borrowed-light': {
    task: 'One turn left. Light Sevenbridges, and spare the tower.',
    idea: 'Your rival’s plants can work for you, and bought energy stacks nothing.',
  },
  'small-print': {
    task: 'One turn left. Light Night Market, and spare the tower.',
    idea: 'Saving Rewards is two actions in one: a cheaper city, and a free card.',
  },
  'loose-change': {
    task: 'One turn left, and few cards to pay with. Light Night Market.',
    idea: 'When any card will pay, drawing three is as good as three Takes.',
  },
  'twin-towns': {
    task: 'One turn left, and one city is not enough. Light two.',
    idea: 'One action runs every plant of a kind, so build another before you run them.',
  },
  'hands-full': {
    task: 'One turn left, and you must use all three actions. Light Sevenbridges.',
    idea: 'A Take with six cards in hand costs a block, so the dearer way to pay can be safer.',
  },
  'one-short': {
    task: 'One turn left, and only Grand Aurora will do.',
    idea: 'Count back from the city’s demand: the prettiest combination may fall one short.',
  },
  'no-coal': {
    task: 'Every coal plant is left in the box.',
    idea: 'Without coal, fuel decides: take it before you need it, and before your rival does.',
  },
  'soft-ground': {
    task: 'The table is soft and hands are shaky, so towers fall early.',
    idea: 'The shorter a tower lives, the more a plant that stacks nothing is worth.',
  },
  'wind-farm': {
    task: 'You start with a wind plant, and your rival with coal. Win, and go green.',
    idea: 'Green plants pay every turn, and the deck shows the weather before you commit.',
  },
  'coal-baron': {
    task: 'You start with two coal plants and two cards. Your rival starts clean.',
    idea: 'Burn while the tower is low. When it is tall, capture the carbon or insure.',
  },
  smog: {
    task: 'Every turn opens with a block, yours and your rival’s.',
    idea: 'The tower grows even if nobody burns, so run dirty plants just after it falls.',
  },
  'sudden-death': {
    task: 'The first collapse ends the game, and whoever caused it loses.',
    idea: 'The low tower is there only once: spend it early, then win on clean power.',
  },
  'head-start': {
    task: 'Your rival begins 7 stars ahead.',
    idea: 'Stars rise faster than demand: let the villages go, and build for one great city.',
  },
  'photo-finish': {
    task: 'You trail by 6 stars, and the second city to be lit ends the game.',
    idea: 'Never bring on the end while you are behind: an easy city can lose you the game.',
  },
};

export type Words = typeof english;
export const briefs = translated(english, { 'zh-TW': chinese });
