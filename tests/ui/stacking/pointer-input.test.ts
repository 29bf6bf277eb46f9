import { expect, test } from 'vitest';
import { WheelSteps } from '../../../src/ui/stacking/pointer-input';

function steps(deltas, millisecondsApart) {
  const wheel = new WheelSteps();
  return deltas.map((delta, i) => wheel.step(delta, i * millisecondsApart));
}

test('each notch of a wheel is a step, either way', () => {
  expect(steps([100, 100, 100, -100], 90)).toEqual([1, 1, 1, -1]);
});

test('the inertia after a flick on a trackpad turns nothing', () => {
  const push = [2, 9, 25, 48, 70, 85];
  const inertia = Array.from({ length: 90 }, (_, i) => Math.ceil(80 * 0.95 ** i));
  const turned = steps([...push, ...inertia], 16);
  expect(turned.slice(0, push.length)).toContain(1);
  expect(turned.slice(push.length)).not.toContain(1);
});

test('a gentler push after a pause counts again', () => {
  expect(steps([90, 4], 400)).toEqual([1, 1]);
});
