import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { xlsxOf } from '../../src/files/sheets/sheet-file';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { InputError } from '../../src/input/input-error';
import { CELLS, DECK, edited, readDeck, withXml } from './sheets';

const WORKBOOK = await xlsxOf('power-on', DECK);
const read = (bytes) => readDeck(bytes, 'box.xlsx');

/** I2 is the coal plant's energy. */
const withEnergy = (cell) => withXml(WORKBOOK, (xml) => xml.replace(/<c r="I2".*?<\/c>/, cell));
const withRow = (row) => withXml(WORKBOOK, (xml) => xml.replace('</sheetData>', `${row}$&`));

test('a workbook that LibreOffice saved gives its formula’s result, and its names as text', async () => {
  const deck = await read(readFileSync('tests/fixtures/deck-sheet-v1.xlsx'));
  expect(deck).toEqual(await readDeck(readFileSync('tests/fixtures/deck-sheet-v1.csv')));
  const { actions, cities } = deckFileOf(deck);
  expect(actions[0]).toMatchObject({ card: 'coal-plant', energy: 7 });
  expect(cities.slice(0, 3).map(({ name }) => name)).toEqual(['=1+1', '007', '鹿港, "Old"']);
});

test('the deck is found after notes and a hidden copy, under a title, with numbers as text', async () => {
  const sheets = [
    { name: 'Notes', rows: [['card'], [new Date(0)]] },
    { name: 'Old', hidden: true, rows: edited('coal-plant', { energy: 9 }) },
    { name: 'Box', rows: [['Our box'], [], ...CELLS.map((row) => [null, ...row])] },
  ];
  expect(await read(await writeXlsx({ sheets }))).toEqual(DECK);
});

test.each(['=1+1', '+1', '-1', '@A1', '007'])('the name %s is a cell of text', async (name) => {
  const workbook = await xlsxOf('power-on', { ...DECK, name });
  const [{ rows, cells }] = (await readXlsx(workbook)).sheets;
  expect(rows[1]).toContain(name);
  expect([...(cells?.values() ?? [])].filter((cell) => cell.formula)).toEqual([]);
  expect((await read(workbook)).name).toBe(name);
});

test.each(['_x0041_', "'=1", '#REF!'])('the name %s comes back unchanged', async (name) => {
  expect((await read(await xlsxOf('power-on', { ...DECK, name }))).name).toBe(name);
});

test('a result is read as a spreadsheet shows it', async () => {
  const deck = await read(withEnergy('<c r="I2"><f>0.7*10</f><v>7.0000000000000009</v></c>'));
  expect(deckFileOf(deck).actions[0].energy).toBe(7);
});

test.each([
  ['<c r="I2"><f>3+4</f></c>', 'holds a formula without its result'],
  ['<c r="I2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'holds the error "#DIV/0!"'],
])('%s is not taken for an empty cell', async (cell, cause) => {
  await expect(read(withEnergy(cell))).rejects.toThrow(
    `worksheet "deck", row 2, column I (energy): ${cause}`,
  );
});

test('a name that became a date is refused', async () => {
  const rows = edited('Tea Terrace', { name: new Date(0) });
  await expect(read(await writeXlsx({ sheets: [{ name: 'Box', rows }] }))).rejects.toThrow(
    /^row 18, column B \(name\): has been turned into a date/,
  );
});

test.each([
  ['<row r="1000000"><c r="A1000000"><v>1</v></c></row>', 'row 1000000, column A: the sheet goes'],
  ['<row r="2001"><c><v>1</v></c></row>', 'limit of 2000 rows'],
  ['<row r="50"><c r="XFD50"><v>1</v></c></row>', 'row 50, column XFD: the sheet goes'],
])('%s is beyond the limits', async (row, fault) => {
  await expect(read(withRow(row))).rejects.toThrow(fault);
});

test('a far cell that is only formatted does not count', async () => {
  expect(await read(withRow('<row r="1000000"><c r="XFD1000000" s="1"/></row>'))).toEqual(DECK);
});

test('too many worksheets are refused', async () => {
  const sheets = Array.from({ length: 21 }, (_, index) => ({ name: `S${index}`, rows: [] }));
  await expect(read(await writeXlsx({ sheets }))).rejects.toThrow('limit of 20 worksheets');
});

/** The zip, with its first worksheet's size misstated both before the part and in the contents. */
function stating(bytes, zip) {
  const copy = Buffer.from(zip);
  const name = 'xl/worksheets/sheet1.xml';
  copy.writeUInt32LE(bytes, copy.indexOf(name) - 8);
  copy.writeUInt32LE(bytes, copy.lastIndexOf(name) - 22);
  return copy;
}

test('the limit on unpacked bytes holds whatever size the zip states', async () => {
  const huge = withRow(' '.repeat(11 * 2 ** 20));
  for (const zip of [huge, stating(100, huge)]) {
    await expect(read(zip)).rejects.toThrow('unpacks to more than the 10 MB limit');
  }
  for (const bytes of [0, 100, 2 ** 31]) {
    await expect(read(stating(bytes, withRow('')))).rejects.toThrow('the file is damaged');
  }
});

test('what is no workbook is refused, with how to save one', async () => {
  for (const bytes of [WORKBOOK.subarray(0, 2000), Buffer.from('d0cf11e0a1b11ae1', 'hex')]) {
    await expect(readDeck(bytes, 'box.xls')).rejects.toThrow('save it again as .xlsx or CSV');
  }
});

test('with any one byte damaged, a workbook is refused or is read as it was', async () => {
  const damage = fc.tuple(fc.nat(WORKBOOK.length - 1), fc.nat(255));
  for (const [index, byte] of fc.sample(damage, { seed: 1, numRuns: 25 })) {
    const outcome = await read(WORKBOOK.with(index, byte)).catch((error) => error);
    expect([expect.any(InputError), DECK]).toContainEqual(outcome);
  }
});
