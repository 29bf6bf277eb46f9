import { counted } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Look } from '../../../match/look';
import type { Tally, Title } from '../standings';
import { people as chinese } from './people.zh-TW';

const NO_GAMES = 'No games yet';

const english = {
  whoIsPlaying: 'Who is playing?',
  addYours: 'Add your people',
  welcome:
    'Who plays here? Give everyone a name, a colour and an animal. This device then remembers their help, learns their hand, and keeps count of who has beaten whom.',
  newPerson: 'New person',
  standings: 'Standings',
  again: (title: string) => `Play ${title} again`,
  notStored: 'Storage is full or blocked, so this change lasts only until the page is closed.',
  wins: (wins: number, games: number) => (games > 0 ? counted(wins, 'win') : NO_GAMES),
  record: (wins: number, games: number) =>
    games > 0 ? `${counted(wins, 'win')} in ${counted(games, 'game')}` : NO_GAMES,
  titles: {
    champion: () => 'Champion',
    tallest: ({ tallest }) => `Tallest tower: ${tallest}`,
    steadiest: () => 'Steadiest hand',
    collapses: ({ collapses }) => `Most collapses: ${collapses}`,
  } as Record<Title, (tally: Tally) => string>,
  rivalries: {
    title: 'Who has beaten whom',
    about: 'How often each finished ahead.',
    score: (one: string, ahead: number, other: string, behind: number) =>
      `${one} ${ahead}, ${other} ${behind}`,
  },
  offer: {
    title: 'A closer game',
    why: (leader: string, trailer: string, games: number) =>
      `${leader} has beaten ${trailer} in ${games} tower games in a row. Make it closer?`,
    take: (name: string, help: string) => `${help} for ${name}`,
    decline: 'Keep it as it is',
    taken: (name: string, help: string) => `${help} for ${name}, from the next game on.`,
    declined: 'All stays as it is.',
  },
  person: {
    name: 'Name',
    nameless: 'Type a name first.',
    nameTaken: (name: string) => `${name} is here already. Choose another name, or merge the two.`,
    colour: 'Colour',
    colours: {
      coral: 'Coral',
      sky: 'Sky blue',
      lilac: 'Lilac',
      leaf: 'Green',
      gold: 'Gold',
      rose: 'Pink',
      mint: 'Mint',
      stone: 'Grey',
    } satisfies Record<Look['colour'], string>,
    symbol: 'Animal',
    symbols: {
      cat: 'Cat',
      bird: 'Bird',
      rabbit: 'Rabbit',
      turtle: 'Turtle',
      squirrel: 'Squirrel',
      mouse: 'Mouse',
      dog: 'Dog',
      fish: 'Fish',
    } satisfies Record<Look['symbol'], string>,
    help: 'Help',
    learnt: (blocks: number) =>
      blocks > 0
        ? `The risk that they are shown is for their own hand, learnt from their last ${counted(blocks, 'block')}.`
        : 'As they stack, the game learns their hand, and shows them their own risk.',
    save: 'Save',
  },
  merge: {
    open: 'Merge',
    sameAs: (name: string) => `${name} is the same person as`,
    choose: 'Choose…',
    about: (name: string) =>
      `That person gets the results of both, and the name ${name} goes. Saved games stay as they are.`,
    confirm: 'Merge for good',
  },
  delete: {
    open: 'Delete',
    about: (name: string) =>
      `${name} leaves the standings, and no backup will bring them back. Saved games stay as they are, and everyone else keeps their wins.`,
    confirm: 'Delete for good',
  },
};

export type Words = typeof english;
export const peopleText = translated(english, { 'zh-TW': chinese });
