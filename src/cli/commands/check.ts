import type { Command } from 'commander';
import { checkBackup, contentsOf } from '../../files/backup';
import { readerFor } from '../../files/file-reader';
import { FILE_KINDS, formatOf, SHEET_KIND } from '../../files/game-file';
import { checkPreset } from '../../files/preset-file';
import { checkSave } from '../../files/save';
import { CATALOGUE } from '../../games/catalogue';
import type { FileKind } from '../../games/entry';
import { quote } from '../../input/input-error';
import { readKind } from '../../input/schema';
import { SHAPES } from '../../physics/block';
import { settingsFor } from '../../physics/preset';
import { readJson } from '../disk';
import { warningsAbout } from '../load-preset';
import { jsonOption } from '../options';
import { counted, report } from '../output';

interface Finding {
  readonly facts: { readonly kind: string } & Record<string, unknown>;
  readonly lines: readonly string[];
}

function examinePreset(value: unknown): Finding {
  const preset = checkPreset(value);
  const shapes = SHAPES.filter((shape) => preset[shape]);
  const warnings = warningsAbout(settingsFor(preset, 'hex'));
  return {
    facts: { kind: 'preset', name: preset.name, shapes, ...(warnings.length > 0 && { warnings }) },
    lines: [
      `A preset, ${quote(preset.name)}, for ${shapes.join(' and ')} blocks.`,
      ...warnings.map((warning) => `Warning: ${warning}.`),
    ],
  };
}

async function examineGameFile(value: unknown, kind: FileKind): Promise<Finding> {
  const format = await formatOf(value, kind);
  const { facts, lines } = format.describe(format.read(value));
  return { facts: { kind, ...facts }, lines };
}

async function examineSave(value: unknown): Promise<Finding> {
  const { setup, record, replays, movesInFile: moves } = await checkSave(value);
  const { game, seats } = setup;
  const result = (await CATALOGUE[game].load()).rules.result(record.state);
  return {
    facts: { kind: 'save', game, moves, replays, result },
    lines: [
      `A save of ${game} for ${counted(seats.length, 'seat')}, ${result ? 'finished' : 'unfinished'} after ${counted(moves, 'move')}.`,
      replays
        ? 'Its moves replay.'
        : 'It opens, but its moves no longer replay: the rules have been revised since.',
    ],
  };
}

const BACKUP_NOUNS: Record<keyof ReturnType<typeof contentsOf>, string> = {
  saves: 'saved game',
  results: 'result',
  bests: 'personal best',
  presets: 'preset',
  decks: 'deck',
  maps: 'map',
  people: 'remembered player',
  standings: 'standings result',
  handicaps: 'handicap',
  guides: 'finished guide',
  choices: 'stored setting',
};

function examineBackup(value: unknown): Finding {
  const backup = checkBackup(value);
  const contents = contentsOf(backup);
  const kinds = Object.keys(contents) as (keyof typeof contents)[];
  return {
    facts: { kind: 'backup', madeAt: backup.madeAt, ...contents },
    lines: [
      `A backup, made at ${backup.madeAt}. It holds:`,
      ...kinds.map((kind) => `  ${counted(contents[kind], BACKUP_NOUNS[kind])}`),
    ],
  };
}

function examine(value: unknown): Finding | Promise<Finding> {
  const kind = readKind(value, ['save', 'preset', ...FILE_KINDS, 'backup']);
  if (kind === 'save') return examineSave(value);
  if (kind === 'preset') return examinePreset(value);
  return kind === 'backup' ? examineBackup(value) : examineGameFile(value, kind);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description(
      'say what a save, a preset, a deck, a map or a backup is, or what is wrong with it',
    )
    .argument('<file>', 'the file to check: JSON or, for a deck, also CSV or .xlsx')
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { facts, lines } = await readJson(path, examine, readerFor(path, SHEET_KIND));
      report(json, facts, () => lines);
    });
}
