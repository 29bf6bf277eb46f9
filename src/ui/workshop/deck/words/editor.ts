import type { Figure } from '../../../../games/carbon/plant-figures';
import { counted, dateAndTime } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Shape } from '../../../../physics/block';
import type { EnergySource } from '../../../../rules/carbon/cards';
import type { EffectKind } from '../../../../rules/carbon/effects';
import { editor as chinese } from './editor.zh-TW';

const BLOCKS = { hex: 'blocks', cube: 'cubes' };

function energyOf(source: EnergySource): string {
  if (source === 'solar' || source === 'wind') return 'Energy besides the weather';
  return source === 'hydro' ? 'Energy each turn' : 'Energy from one run';
}

const english = {
  standing: {
    builtIn: 'Built-in cards',
    unsaved: 'Draft',
    saved: 'Saved',
    changed: 'Changed since it was saved',
  },
  contents: (cards: number, cities: number) =>
    `${counted(cards, 'action card')}, ${counted(cities, 'city', 'cities')}`,

  toolbar: {
    decks: 'Decks',
    save: 'Save',
    share: 'Share',
    try: 'Try it',
    saveAndTry: 'Save and try',
    aboutTry: 'In the Game Lab, bots play whole games with this deck and with the built-in one.',
    play: 'Play',
  },

  label: {
    name: 'The deck’s name',
    plays: 'Makes a game',
    toMend: (faults: number) => `${faults} to mend`,
    undo: 'Undo',
    redo: 'Redo',
    /** How many cards have each number on their backs. */
    backs: (counts: readonly number[]) =>
      `Backs: ${counts.map((count, weather) => `${weather} ×${count}`).join(', ')}`,
  },

  piles: {
    groups: { plants: 'Plants and fuel', events: 'Events', cities: 'Cities' },
    add: { plants: 'Add a plant or fuel', events: 'Invent an event', cities: 'Add a city' },
    newEvent: 'New event',
    newCity: 'New city',
    /** A city has no number of `copies`. */
    describe: (name: string, copies: number | undefined, marked: number, faulty: boolean) =>
      [
        name.trim() || 'No name',
        copies !== undefined && counted(copies, 'copy', 'copies'),
        marked > 0 && `${copies ? `${marked} ` : ''}for four players only`,
        faulty && 'needs mending',
      ]
        .filter(Boolean)
        .join(', '),
  },

  bench: {
    label: 'The picked card',
    more: (weather: number) => `Add a copy with ${weather} on its back`,
    fewer: (weather: number) => `Remove a copy with ${weather} on its back`,
    previous: 'Previous card',
    next: 'Next card',
    enter: 'Enter goes on to the next card',
    duplicate: (name: string) => `Duplicate ${name}`,
    remove: (name: string) => `Remove ${name}`,
  },

  fields: {
    name: 'Name',
    backs: 'Backs: a digit for each copy',
    markedBacks: 'Only for four players',
    demand: 'Demand',
    stars: 'Stars',
    marked: { name: 'Only for four players', about: 'It stays in the box with two or three.' },
    figures: (source: EnergySource, shape: Shape): Record<Figure, string> => ({
      energy: energyOf(source),
      blocks: `Cost in ${BLOCKS[shape]} to stack`,
      cards: 'Cost in cards of any kind',
      fuel: 'Cost in cards of its fuel',
      standIn: 'Cards that can replace one fuel',
    }),
    noFuel: 'This plant could never run, as the deck has too little of its fuel. Add a fuel card.',
    enterNumber: (least: number, most: number) => `Enter a whole number from ${least} to ${most}`,
    less: (field: string) => `Less: ${field}`,
    more: (field: string) => `More: ${field}`,
  },

  events: {
    title: 'What it does',
    add: 'Add an effect',
    about: (most: number) =>
      `An event has up to ${most} effects, and is aimed at one thing at most: a city, a rival or a plant.`,
    otherTarget: 'This card already has another kind of target.',
    remove: (effect: string) => `Remove: ${effect}`,
    picture: 'Picture',
    effects: (shape: Shape): Record<EffectKind, string> => ({
      lowerDemand: 'A city demands less',
      rivalDiscards: 'A rival discards',
      rivalStacks: `A rival stacks ${BLOCKS[shape]}`,
      buyEnergy: 'Buy energy from a rival',
      freeBuild: 'Build from the supply',
      gainEnergy: 'Gain energy',
      saveBlocks: `Stack fewer ${BLOCKS[shape]}`,
      boostGas: 'Gas plants make more',
      insure: 'Draw if you topple the tower',
      draw: 'Draw cards',
      rivalDraws: 'A rival draws',
      take: 'Take from the supply',
    }),
  },

  decks: {
    title: 'Your decks',
    none: 'None yet. A deck is listed here from its first change, saved or not.',
    details: (standing: string, game: string, contents: string, changedAt: number) =>
      `${standing} · ${game} · ${contents} · ${dateAndTime(changedAt)}`,
    begin: (game: string) => `New ${game} deck`,
    duplicate: (name: string) => `Duplicate ${name}`,
    /** After the name of a duplicate. */
    copy: ' (copy)',
    discard: 'Discard the changes',
  },

  share: {
    title: 'Share this deck',
    unfinished:
      'This deck makes no game yet. Its link and its JSON open in the editor, to be finished there. It can be a spreadsheet once it is mended.',
    tooLarge: (characters: number) =>
      `This deck does not fit the ${characters} characters of a link. Send it as a file.`,
    files: 'Or download it',
  },

  notices: {
    linked: 'This is the deck from the link. Any that you were working on is under Decks.',
    imported: 'This is the imported deck. Any that you were working on is under Decks.',
    badLink: (cause: string) => `The link’s deck cannot be opened: ${cause}.`,
    notHere: 'That deck is not in this browser, so these are the built-in cards.',
    mendFirst: 'This deck makes no game yet. Mend what is marked in red.',
    saved: (name: string) => `${name} is saved. You can choose it when you set up a game.`,
    notSaved: 'The deck was not saved: storage is full or blocked. Share can give you its file.',
    notKept:
      'Storage is full or blocked, so this draft will not outlast the page. Share can give you its file.',
  },
};

export type Words = typeof english;
export const editorText = translated(english, { 'zh-TW': chinese });
