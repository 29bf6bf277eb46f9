import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { makePresetCode } from '../../../../src/files/preset-link';
import { FEWEST_RELEASES } from '../../../../src/hands/fit-hand';
import { changesBetween } from '../../../../src/lab/dial';
import { settingsFor } from '../../../../src/physics/preset';
import { PRESETS } from '../../../../src/physics/presets';
import { labWork } from '../../../../src/storage/lab-work';
import { readAddress } from '../../../../src/ui/workshop/tower/address';
import { adoptTuning, editShape, openPreset } from '../../../../src/ui/workshop/tower/editing';
import { closeLab, createLab } from '../../../../src/ui/workshop/tower/lab';

const labAt = (query) => createLab(readAddress(query));
const linkTo = (preset) => `?lab&preset=${makePresetCode(preset)}`;

beforeEach(() => labWork.setState({ drafts: [], hand: null }));

test('a change to a built-in preset makes a copy, which the live tower follows', () => {
  const { store, sandbox } = labAt('?lab');
  editShape(store, { friction: 0.33 });
  editShape(store, { thickness: 0.44 });
  expect(store.getState().preset).toMatchObject({
    name: 'My Standard',
    cube: PRESETS.standard.cube,
  });
  expect(sandbox.store.getState().experiment.settings).toMatchObject({
    friction: 0.33,
    thickness: 0.44,
  });
});

test('a shape that the preset lacks is added by the first change to it', () => {
  const { store } = labAt('?lab&preset=all-upright');
  store.setState({ shape: 'cube' });
  expect(store.getState().preset.cube).toBeNull();
  editShape(store, { friction: 0.33 });
  expect(store.getState().preset.cube).toEqual({ ...PRESETS.standard.cube, friction: 0.33 });
});

test('opening a preset over unsaved work offers the work back', () => {
  const { store } = labAt('?lab');
  openPreset(store, PRESETS.harder);
  expect(store.getState().notice).toBeNull();
  editShape(store, { friction: 0.33 });
  const work = store.getState().preset;
  openPreset(store, PRESETS.easier);
  expect(store.getState().notice.undo).toBe(work);
});

test('a bad link opens Standard, and says why', () => {
  expect(readAddress('?lab&preset=1.WyJ')).toEqual({
    preset: PRESETS.standard,
    shape: 'hex',
    notice: { problem: true, message: expect.stringContaining('cut off') },
  });
});

test('an unsaved preset is open again after leaving, or is offered beside a linked one', () => {
  const { store } = labAt('?lab&shape=cube');
  editShape(store, { friction: 0.33 });
  editShape(store, { sway: 0.2 });
  const { preset } = store.getState();
  expect(readAddress('?lab')).toEqual({ preset, shape: 'cube', notice: null });
  expect(readAddress('?lab&preset=harder')).toMatchObject({
    preset: PRESETS.harder,
    notice: { undo: preset },
  });
});

test('work on a second preset does not cost the first, and each is kept once', () => {
  const worked = ['easier', 'harder'].map((name) => {
    const { store } = labAt(`?lab&preset=${name}`);
    editShape(store, { friction: 0.33 });
    editShape(store, { friction: 0.34 });
    return makePresetCode(store.getState().preset);
  });
  expect(labWork.getState().drafts.map(({ code }) => code)).toEqual(worked.toReversed());
});

test('leaving a practice that has gone far enough keeps its hand', () => {
  const lab = labAt('?lab');
  const release = { offAim: { x: 0.09, z: 0.09 }, offCalm: 0.57, late: 0 };
  lab.store.setState({
    practice: { shape: 'hex', releases: Array(FEWEST_RELEASES).fill(release) },
  });
  closeLab(lab);
  expect(labWork.getState().hand.skill).toMatchObject({ aimError: 0.09, timingError: 0.57 });
});

test('a tuning changes only the settings that it lists, on whichever preset is open', () => {
  const { store } = labAt('?lab&preset=gentle');
  const standard = settingsFor(PRESETS.standard, 'hex');
  adoptTuning(store, 'hex', changesBetween(standard, standard));
  expect(store.getState().preset).toBe(PRESETS.gentle);
  adoptTuning(store, 'hex', changesBetween(standard, { ...standard, sway: 0.3 }));
  expect(store.getState().preset.hex).toEqual({ ...PRESETS.gentle.hex, sway: 0.3 });
});

test('a link opens the shape that it names or, failing that, the one that its preset was made for', () => {
  const { standard } = PRESETS;
  const [hex, cube] = [standard.hex, standard.cube].map((side) => ({ ...side, sway: 0.2 }));
  const queries = [
    `${linkTo(standard)}&shape=cube`,
    linkTo({ ...standard, cube }),
    linkTo({ ...standard, hex: null }),
    linkTo({ ...standard, hex }),
    linkTo(standard),
  ];
  expect(queries.map((query) => readAddress(query).shape)).toEqual([
    'cube',
    'cube',
    'cube',
    'hex',
    'hex',
  ]);
});
