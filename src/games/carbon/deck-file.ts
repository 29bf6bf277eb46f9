import * as v from 'valibot';
import { faults } from '../../input/faults';
import { firstDifference } from '../../input/first-difference';
import { InputError, placeOfRow, quote, type KeyPath } from '../../input/input-error';
import {
  checkHeading,
  examined,
  fields,
  isRecord,
  listOfItems,
  LONGEST_NAME,
  oneOf,
  placeOfPath,
  textUpTo,
  wholeNumberIn,
} from '../../input/schema';
import type { Deck } from '../../rules/carbon/cards';
import { deckFaults } from '../../rules/carbon/deck-fault';
import type { Edition } from '../../rules/carbon/edition';
import type { CarbonRules } from '../../rules/carbon/rules';
import type { Terms } from '../../rules/carbon/terms';
import type { FileFormat } from '../game';
import { placedDeckFault, rowFaults, type DeckFileFault } from './deck-faults';
import {
  ACTION_ROW,
  CITY_ROW,
  MOST_ACTION_CARDS,
  printDeck,
  rowsOf,
  type ActionRow,
  type CityRow,
} from './deck-rows';
import { OLD_ACTION_ROW } from './deck-version-1';
import { termsWith } from './plant-figures';
import { deckFaults as text } from './words/faults';

export const DECK_VERSION = 2;
export const DECK_GAMES = ['power-failure', 'power-on'] as const;
export const MOST_CITIES = 30;

const OUTLINE = fields({
  kind: v.literal('deck'),
  version: wholeNumberIn(1, DECK_VERSION),
  game: oneOf(DECK_GAMES),
  name: textUpTo(LONGEST_NAME),
  actions: listOfItems(v.unknown(), 1, MOST_ACTION_CARDS),
  cities: listOfItems(v.unknown(), 1, MOST_CITIES),
});

/** A deck as today's version of its file holds it. */
export interface DeckFile {
  readonly kind: 'deck';
  readonly version: typeof DECK_VERSION;
  readonly game: (typeof DECK_GAMES)[number];
  readonly name: string;
  readonly actions: readonly ActionRow[];
  readonly cities: readonly CityRow[];
}

export interface NamedDeck extends Pick<DeckFile, 'game' | 'name'> {
  readonly cards: Deck;
  /** The game's, with this deck's figures for its plants. */
  readonly terms: Terms;
}

export interface BuiltInDeck extends Pick<NamedDeck, 'game' | 'cards'> {
  /** Whether action cards can be marked for four players, as cities can. */
  readonly marksActions: boolean;
}

export interface DeckFormat extends FileFormat<NamedDeck>, Pick<BuiltInDeck, 'marksActions'> {
  /**
   * All that is wrong with a value of any form. `read` throws the first of them. The faults of the
   * deck as a whole are only looked for once every row is well formed.
   */
  faults(file: unknown): readonly DeckFileFault[];
  /** What is likely to spoil a game, but is the designer's to try. */
  warnings(file: unknown): readonly DeckFileFault[];
}

interface Examined {
  readonly found: readonly DeckFileFault[];
  readonly warnings?: readonly DeckFileFault[];
  readonly deck?: NamedDeck;
}

function examine(value: unknown, edition: Edition, builtIn: BuiltInDeck): Examined {
  const { game, marksActions } = builtIn;
  const { output: file, found: ofOutline } = examined(OUTLINE, value);
  if (!file) return { found: ofOutline };
  if (file.game !== game) {
    const cause = text.otherGame(file.game, game);
    return { found: [{ fault: 'other-game', path: ['game'], cause }] };
  }

  const found: DeckFileFault[] = [];
  function wellFormed<Row>(
    list: 'actions' | 'cities',
    schema: v.GenericSchema<unknown, Row>,
    faultsOf?: (row: Row, earlier: readonly Row[]) => DeckFileFault[],
  ): Row[] {
    const rows: Row[] = [];
    for (const [index, each] of file![list].entries()) {
      const { output: row, found: ofForm } = examined(schema, each);
      const own = row ? (faultsOf?.(row, rows) ?? []) : ofForm;
      found.push(...own.map((fault) => ({ ...fault, path: [list, index, ...fault.path] })));
      if (row) rows.push(row);
    }
    return rows;
  }
  const actions = wellFormed<ActionRow>(
    'actions',
    file.version === 1 ? OLD_ACTION_ROW : ACTION_ROW,
    (row, earlier) => rowFaults(row, earlier, marksActions),
  );
  const cities = wellFormed('cities', CITY_ROW);
  if (actions.length < file.actions.length || cities.length < file.cities.length) return { found };

  const terms = termsWith(edition.terms, actions);
  const { plants, green } = terms;
  const ownFigures = firstDifference(terms, edition.terms) && { figures: { plants, green } };
  const cards = { ...printDeck(actions, cities), ...ownFigures };
  const { length } = cards.actions;
  if (length > MOST_ACTION_CARDS) {
    const cause = text.tooManyActions(MOST_ACTION_CARDS, length);
    return { found: [...found, { fault: 'too-many-actions', path: ['actions'], cause }] };
  }
  const ofDeck = deckFaults(edition, cards).map((fault) => placedDeckFault(fault, actions));
  // It is only an estimate, and a game that stalls still ends.
  const warnings = ofDeck.filter(({ fault }) => fault === 'row-clogs');
  found.push(...ofDeck.filter((each) => !warnings.includes(each)));
  return { found, warnings, deck: { game, name: file.name, cards, terms } };
}

/** Names a row by its number and its card, and then the field within it. */
function complaintOf({ fault, path, cause }: DeckFileFault, file: unknown): InputError {
  // The cause already quotes an unknown key.
  const shown: KeyPath = fault === 'unknown-key' ? path.slice(0, -1) : path;
  const [list, index, ...field] = shown;
  const at = (place: string, what: string) => (place ? faults.at(place, what) : what);
  if (typeof index !== 'number') return new InputError(at(placeOfPath(shown), cause), path);
  const row = (file as Record<string, unknown[]>)[list!]![index];
  const place = placeOfRow(`${list}`, index, isRecord(row) ? [row.card ?? row.name] : []);
  return new InputError(at(place, at(placeOfPath(field), cause)), path);
}

export function deckFileOf({ game, name, cards, terms }: NamedDeck): DeckFile {
  return { kind: 'deck', version: DECK_VERSION, game, name, ...rowsOf(cards, terms) };
}

/** The file as text to be filled in by hand: one line for each kind of card, and for each city. */
function deckText({ actions, cities, ...heading }: DeckFile): string {
  const line = (row: object) => JSON.stringify(row, null, 1).replaceAll(/\n */g, ' ');
  const list = (rows: readonly object[]) => `[\n    ${rows.map(line).join(',\n    ')}\n  ]`;
  const entries = [
    ...Object.entries(heading).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
    `"actions": ${list(actions)}`,
    `"cities": ${list(cities)}`,
  ];
  return `{\n  ${entries.join(',\n  ')}\n}\n`;
}

function describe({ game, name, cards }: NamedDeck, found: readonly DeckFileFault[]) {
  const warnings = found.map(({ cause }) => cause);
  const [actions, cities] = [cards.actions.length, cards.cities.length];
  return {
    facts: { game, name, actions, cities, ...(warnings.length > 0 && { warnings }) },
    lines: [
      `A deck, ${quote(name)}, for ${game}: ${actions} action cards and ${cities} cities.`,
      ...warnings.map((warning) => `Warning: ${warning}.`),
    ],
  };
}

export function deckFormat({ edition }: CarbonRules, builtIn: BuiltInDeck): DeckFormat {
  const { game, cards, marksActions } = builtIn;
  const warnings = (file: unknown) => examine(file, edition, builtIn).warnings ?? [];
  return {
    builtIn: { game, name: 'Built-in', cards, terms: edition.terms },
    marksActions,
    faults: (file) => examine(file, edition, builtIn).found,
    warnings,
    read(file) {
      checkHeading(file, 'deck', DECK_VERSION);
      const { found, deck } = examine(file, edition, builtIn);
      if (found[0]) throw complaintOf(found[0], file);
      return deck!;
    },
    write: (deck) => deckText(deckFileOf(deck)),
    describe: (deck) => describe(deck, warnings(deckFileOf(deck))),
  };
}
