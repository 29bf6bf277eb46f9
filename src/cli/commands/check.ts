import type { Command } from 'commander';
import { checkBackup, contentsOf } from '../../files/backup';
import { checkDeck } from '../../files/deck-file';
import { checkMap } from '../../files/map-file';
import { checkPreset } from '../../files/preset-file';
import { checkSave } from '../../files/save';
import { CATALOGUE } from '../../games/catalogue';
import { listOf } from '../../input/faults';
import { quote } from '../../input/input-error';
import { readKind } from '../../input/schema';
import { SHAPES } from '../../physics/block';
import { settingsFor } from '../../physics/preset';
import { seatCountsFor } from '../../rules/power-grid/regions';
import { readJson } from '../disk';
import { warningsAbout } from '../load-preset';
import { jsonOption } from '../options';
import { counted, report } from '../output';

interface Finding {
  readonly facts: { readonly kind: string } & Record<string, unknown>;
  readonly lines: string[];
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

async function examineDeck(value: unknown): Promise<Finding> {
  const { game, name, cards } = await checkDeck(value);
  const [actions, cities] = [cards.actions.length, cards.cities.length];
  return {
    facts: { kind: 'deck', game, name, actions, cities },
    lines: [`A deck, ${quote(name)}, for ${game}: ${actions} action cards and ${cities} cities.`],
  };
}

function examineMap(value: unknown): Finding {
  const map = checkMap(value);
  const [regions, cities, links] = [map.regions.length, map.cities.length, map.links.length];
  const players = seatCountsFor(map);
  return {
    facts: { kind: 'map', name: map.name, regions, cities, links, players },
    lines: [
      `A map, ${quote(map.name)}: ${regions} regions, ${cities} cities and ${links} links.`,
      `It is for ${listOf(players.map(String))} players.`,
    ],
  };
}

async function examineSave(value: unknown): Promise<Finding> {
  const { setup, record, replays, movesInFile: moves } = await checkSave(value);
  const { game, seats } = setup;
  const result = (await CATALOGUE[game].load()).rules.result(record.state);
  return {
    facts: { kind: 'save', game, moves, replays, result },
    lines: [
      `A save of ${game} for ${seats.length} seats, ${result ? 'finished' : 'unfinished'} after ${counted(moves, 'move')}.`,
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
  const examiners = {
    save: examineSave,
    preset: examinePreset,
    deck: examineDeck,
    map: examineMap,
    backup: examineBackup,
  };
  return examiners[readKind(value, ['save', 'preset', 'deck', 'map', 'backup'])](value);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description(
      'say what a save, a preset, a deck, a map or a backup is, or what is wrong with it',
    )
    .argument('<file>', 'the file to check')
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { facts, lines } = await readJson(path, examine);
      report(json, facts, () => lines);
    });
}
