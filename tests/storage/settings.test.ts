import { expect, test, vi } from 'vitest';

async function visit(storage) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  return (await import('../../src/storage/settings')).settings;
}

test('the speed is remembered from one visit to the next', async () => {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key), setItem: items.set.bind(items) };
  (await visit(storage)).setState({ speed: 'fast' });
  expect((await visit(storage)).getState().speed).toBe('fast');
});

test.each(['{', 'null', '{"speed":"ludicrous"}'])(
  'stored %s gives the normal speed',
  async (text) => {
    expect((await visit({ getItem: () => text })).getState().speed).toBe('normal');
  },
);
