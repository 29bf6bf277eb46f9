import type { HandLevel } from '../../../../hands/hand';
import { RULEBOOK_BAND, type Summary } from '../../../../lab/statistics';
import { counted, dateAndTime } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { BLOCKS_IN_BOX } from '../../../../physics/units';
import { workshopText } from '../../words/workshop';
import { lab as chinese } from './lab.zh-TW';

const PERCENT = new Intl.NumberFormat('en-GB', { style: 'percent' });
const BAND = `${RULEBOOK_BAND.low}–${RULEBOOK_BAND.high}`;

const percent = (share: number) => PERCENT.format(share);
/** A tower that never fell has no height of its own, only "more than the box holds". */
const height = (blocks: number) => (blocks > BLOCKS_IN_BOX ? `${BLOCKS_IN_BOX}+` : String(blocks));

function beside(median: number): string {
  if (median < RULEBOOK_BAND.low) return 'lower than the rulebook suggests';
  return median > RULEBOOK_BAND.high
    ? 'taller than the rulebook suggests'
    : 'about as high as the rulebook suggests';
}

interface Charted {
  readonly name: string;
  readonly summary: Summary;
}

function describing(chart: string, say: (summary: Summary) => string) {
  return (series: readonly Charted[]) =>
    series.length === 0
      ? `${chart}, empty until trials are run.`
      : [`${chart}.`, ...series.map(({ name, summary }) => `${name}: ${say(summary)}.`)].join(' ');
}

const english = {
  cancel: 'Cancel',
  percent,
  height,
  built: (towers: number) => `${counted(towers, 'tower')} built`,

  sandbox: {
    tools: 'The live tower',
    stack: 'Stack it yourself',
    watch: 'Watch a hand',
    xRay: 'X-ray',
    bump: 'Bump the table',
    newTower: 'New tower',
    watching: (hand: HandLevel) => `${workshopText.hands[hand]} hand`,
    practising: (tower: number) => `Practice tower ${tower}`,
    bumped: 'Bump!',
    full: 'Every block stands!',
  },

  tools: {
    label: 'Tools',
    names: { trials: 'Trials', tune: 'Tune the height', hand: 'Measure my hand' },
  },

  trials: {
    hand: 'Simulated hand',
    towers: 'Towers',
    seed: 'Seed',
    rival: 'Compare with',
    noRival: 'Nothing',
    run: 'Run trials',
    progress: (built: number, total: number) => `${built} of ${total} towers`,
    about: 'A simulated hand builds tower after tower, to show how high this preset lets them get.',
    verdict: ({ median: { value }, towers }: Summary) =>
      `${counted(towers, 'tower')}, typically ${beside(value)}.`,
    stopped: (built: number, total: number) => `Stopped after ${built} of ${total} towers.`,
    stale: 'Out of date: the settings have changed.',
    summary: {
      label: 'Summary of the trials',
      preset: 'Preset',
      median: 'Median height',
      spread: '8 in 10 fall at',
      inBand: `Fall at ${BAND}`,
      range: (low: string, high: string) => `${low}–${high}`,
      interval: (low: string, high: string) => `(${low.replace('%', '')}–${high})`,
    },
    figures: {
      button: 'Table',
      label: 'Table of the figures',
      title: 'The charts as a table',
      about: 'Shares of all towers, with 95% intervals. Heights at which none fell are left out.',
      caption: (name: string, towers: number) => `${name}, ${counted(towers, 'tower')}`,
      height: 'Blocks',
      fell: 'Fell here',
      standing: 'Still standing',
      neverFell: `All ${BLOCKS_IN_BOX}`,
      notApplicable: '–',
    },
    csv: { button: 'CSV', label: 'Export CSV', file: (preset: string) => `${preset} results` },
  },

  charts: {
    band: 'Rulebook',
    empty: 'Run trials to fill this chart.',
    intervals: 'with 95% intervals',
    neverFell: height(BLOCKS_IN_BOX + 1),
    histogram: {
      title: 'Towers that fell at each height',
      describe: describing(
        'Histogram of heights',
        ({ median, inBand }) =>
          `the median is ${height(median.value)} blocks, and ${percent(inBand.value)} fell at ${BAND}`,
      ),
    },
    survival: {
      title: 'Towers still standing at each height',
      describe: describing(
        'Survival curve',
        ({ p10, p90 }) =>
          `one in ten had fallen by ${height(p10)} blocks, and nine in ten by ${height(p90)}`,
      ),
    },
  },

  tune: {
    about:
      'Say how high towers should get, and the Lab adjusts the sway and the table until they do. To tune for the people who will play, go to Players.',
    target: {
      name: 'Target height',
      about: `The median: half of all towers fall by this block. The rulebook suggests ${BAND}.`,
      value: (blocks: number) => counted(blocks, 'block'),
      end: height,
    },
    start: 'Tune',
    steps: [
      'A simulated hand builds towers with your settings.',
      'The Lab makes them harder or easier, and tries again.',
      'You see what would change. Nothing does until you accept it.',
    ],
    tries: 'Tries so far',
    probe: (tried: number, towers: number, median: number) =>
      `Try ${tried}: a median of ${height(median)} over ${counted(towers, 'tower')}`,
    reached: (median: number) => `Found it: a median of ${height(median)} blocks on fresh towers.`,
    outOfReach: (target: number, nearest: number) =>
      `A median of ${target} is out of reach: the nearest was ${height(nearest)}. Try another hand, or change the blocks.`,
    cancelled: 'Tuning was cancelled, and nothing has changed.',
    setting: 'Setting',
    before: 'Before',
    after: 'Tuned',
    noChange: 'The settings already give that height.',
    stale: 'You have made changes since this tuning began. Tune again to take them into account.',
    adopt: 'Use these settings',
  },

  presets: {
    title: 'Presets',
    standing: { builtIn: 'Built-in preset', saved: 'Saved preset', unsaved: 'Unsaved preset' },
    builtIn: 'In the box',
    yours: 'Yours',
    none: 'None yet. Move a slider and press Save, and it will be here and in game set-up.',
    drafts: 'Not saved yet',
    draftOf: (shape: string, changedAt: number) => `${shape}, ${dateAndTime(changedAt)}`,
    discard: (name: string) => `Discard ${name}`,
    ownVersionOf: (name: string) => `My ${name}`,
    setAside: (name: string) => `“${name}” is not saved yet. It is kept in the list of presets.`,
    undo: 'Bring it back',
    damaged: 'A damaged preset',
    rename: (name: string) => `Rename ${name}`,
    newName: 'New name',
    keepName: 'Keep this name',
    duplicate: (name: string) => `Duplicate ${name}`,
    export: (name: string) => `Export ${name}`,
    delete: (name: string) => `Delete ${name}`,
    deleteForGood: 'Delete for good',
    refused: 'Nothing was changed: storage is full or blocked.',
    import: 'Import a file',
    badFile: (file: string, cause: string) => `${file} cannot be imported: ${cause}`,
  },

  save: {
    button: 'Save',
    title: 'Save this preset',
    name: 'Name',
    about: 'It is kept on this device, and offered in game set-up.',
    taken: (other: string) =>
      `You have a preset of that name. Replace it, or keep both and call this one “${other}”.`,
    replace: 'Replace',
    keepBoth: 'Keep both',
    refused: 'It was not saved: storage is full or blocked. Download it as a file instead.',
  },

  share: {
    button: 'Share',
    title: 'Share this preset',
    download: 'Download file',
    badLink: (cause: string) =>
      `The link’s preset cannot be opened: ${cause}. This is Standard instead.`,
  },

  play: { button: 'Play a game' },
};

export type Words = typeof english;
export const labText = translated(english, { 'zh-TW': chinese });
