import { expect, test } from 'vitest';
import { csvOf } from '../../src/files/sheets/sheet-file';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { TOWER_GAME_IDS } from '../../src/games/catalogue';
import { builtInDeck, deckText } from '../decks';
import { CELLS, CSV, csv, DECK, edited, readDeck } from './sheets';

const [HEADER, ...ROWS] = CELLS;
const eachCell = (change) => CELLS.map((row) => row.map(change));
const fileFrom = async (cells) => deckFileOf(await readDeck(csv(cells)));

test.each(TOWER_GAME_IDS)('the sheet of %s names its game, and is its deck', async (game) => {
  const deck = await builtInDeck(game);
  expect(await readDeck(await csvOf(game, deck))).toEqual(deck);
});

test.each(
  Object.entries({
    semicolons: csv(CELLS, ';'),
    'tabs in UTF-16': Buffer.from(`\uFEFF${csv(CELLS, '\t')}`, 'utf16le'),
    'a byte order mark and mixed line ends': `\uFEFF${CSV.replace('\n', '\r\n').replace(/2\n/, '2\r')}`,
    'capitals, and spaces for hyphens': csv([
      HEADER.map((name) => name.toUpperCase()),
      ...ROWS.map((row) => row.with(0, row[0].toUpperCase().replace('-', ' '))),
    ]),
    'quotes and stray spaces': csv(eachCell((cell) => ` " ${cell} " `)),
    'its columns reversed': csv(CELLS.map((row) => row.toReversed())),
    'its rows sorted': csv([HEADER, ...ROWS.toSorted()]),
    notes: csv(CELLS.map((row, index) => [index ? '"#REF!, or\nso"' : 'Notes', ...row])),
    'a title with other separators': `Our box, game 2, by name\n\n${csv(CELLS, ';')}`,
    'empty rows': CSV.replaceAll('\n', '\n\n , ,\n') + ',,,\n'.repeat(5000),
    'decimal commas': csv(
      eachCell((cell) => cell.replace(/^\d+$/, '$&,0')),
      ';',
    ),
  }),
)('a sheet with %s reads like a clean one', async (_, saved) => {
  expect(await readDeck(saved)).toEqual(DECK);
});

test('a .txt file, or one without an ending, may be a sheet or JSON', async () => {
  for (const name of ['box.txt', 'my.decks/box']) {
    expect(await readDeck(CSV, name)).toEqual(DECK);
    expect(await readDeck(deckText(DECK), name)).toEqual(DECK);
  }
});

test('edited cells change the plant, its copies and an event', async () => {
  const coal = {
    name: 'Old Smoky',
    energy: '7.0',
    blocks: '１',
    'copies back 0': 3,
    'copies back 1': '',
  };
  expect((await fileFrom(edited('coal-plant', coal))).actions[0]).toMatchObject({
    name: 'Old Smoky',
    energy: 7,
    blocks: 1,
    backs: [0, 0, 0, 2, 2],
  });
  const { actions } = await fileFrom(edited('summit', { 'effect 3': 'Free build' }));
  expect(actions.find(({ card }) => card === 'summit').effects).toEqual({ draw: 3, freeBuild: 1 });
});

test('a new row needs no game and no order, and comes last', async () => {
  const town = { card: 'City', name: 'Lukang', demand: 5, stars: 2, marked: 'X' };
  const { cities } = await fileFrom([HEADER, HEADER.map((column) => town[column]), ...ROWS]);
  expect(cities.at(-1)).toEqual({ name: 'Lukang', demand: 5, stars: 2, marked: true });
});

test.each(['=1+1', '+Plus', '-Minus', '@Home', "'=1", '007', '1/2', 'March 3', 'TRUE', '#N/A'])(
  'the name %s is marked as text, and comes back unchanged',
  async (name) => {
    const written = await csvOf('power-on', { ...DECK, name });
    expect(written).toContain(`,'${name},`);
    expect((await readDeck(written)).name).toBe(name);
  },
);

test.each(['=1+1', "'s-Hertogenbosch", 'District 9'])('%s can be typed as it is', async (name) => {
  expect((await fileFrom(edited('Firefly Hollow', { name }))).cities[0].name).toBe(name);
});

test.each([
  ['coal-plant', { energy: 'lots' }, 'row 2, column I (energy): must be a plain number'],
  ['coal-plant', { energy: '1.000' }, 'row 2, column I (energy): must be a plain number'],
  ['coal-plant', { blocks: 2.5 }, 'row 2, column J (blocks): must be a whole number from 0 to'],
  ['coal-plant', { blocks: '#DIV/0!' }, 'row 2, column J (blocks): holds the error "#DIV/0!"'],
  ['coal-plant', { demand: 4 }, 'row 2, column N (demand): does not apply to "coal-plant"'],
  ['coal-plant', { card: 'cole-plant' }, 'column A (card): "cole-plant" is unknown; did you mean'],
  ['coal-plant', { card: '' }, 'row 2, column A (card): must not be empty'],
  ['coal-plant', { 'copies back 1': 1e9 }, 'row 2, column D (copies back 1): must be a whole'],
  ['coal-plant', { 'copies back 1': 100 }, 'the rows of cards: must have at most 120'],
  ['coal-plant', { 'deck name': 'x'.repeat(61) }, 'row 2, column X (deck name): must be at most'],
  ['gas-plant', { card: 'coal-plant', 'cost in fuel': 0, 'stand-in cards': 0 }, 'row 3, column'],
  ['gas-plant', { game: 'Power Failure' }, 'row 3, column W (game): is "power-failure", but'],
  ['gas-plant', { name: '"Open' }, 'row 3, column B: a double quote is out of place'],
  ['summit', { 'amount 1': 50 }, 'row 11, column R (amount 1): must be a whole number from 1'],
  ['summit', { 'amount 2': 1 }, 'row 11, column S (effect 2): must not be empty'],
  ['summit', { 'effect 2': 'draw', 'amount 2': 1 }, 'column S (effect 2): the event already has'],
  ['saving-rewards', { 'effect 3': 'buyEnergy', 'amount 3': 1 }, 'row 10, column U (effect 3)'],
  ['Tea Terrace', { stars: '' }, 'row 18, column O (stars): must not be empty'],
  ['card', { energy: 'enrgy' }, 'row 1, column I: "enrgy" is unknown; did you mean "energy"?'],
  ['card', { energy: 'Stars' }, 'row 1, column O: the column "stars" is given twice'],
  ['card', { demand: 'wants' }, 'row 1: the header has no column "demand"'],
])('%s with %j is refused at its cell', async (row, values, fault) => {
  await expect(readDeck(csv(edited(row, values)))).rejects.toThrow(fault);
});

test('rows are counted as a spreadsheet shows them, however they are sorted', async () => {
  const [header, ...rows] = edited('Bamboo Spire', { stars: 0 });
  const saved = `sep=,\n"A title\nof two lines"\n\n${csv([header, ...rows.toReversed()])}`;
  await expect(readDeck(saved)).rejects.toThrow('row 4, column O (stars)');
});

test.each(
  [
    ['Latin-1', Buffer.from(CSV.replace('Tea', 'Thé'), 'latin1'), 'not text in UTF-8'],
    ['unmarked UTF-16', Buffer.from(CSV, 'utf16le'), 'not text in UTF-8'],
    ['nothing', '', 'the file is empty'],
    ['other columns', 'a,b\n1,2\n', 'no row names the columns'],
    ['only a header', csv([HEADER]), 'row 1: there is nothing below the header'],
    ['a cell at row 1,000,000', `${CSV}${'\n'.repeat(1e6)}x`, 'limit of 2000 rows'],
    ['too many bytes', CSV.padEnd(2 ** 21 + 1), '2 MB limit'],
  ].map(([what, saved, fault]) => ({ what, saved, fault })),
)('a file of $what is refused', async ({ saved, fault }) => {
  await expect(readDeck(saved)).rejects.toThrow(fault);
});
