import { expect, test, vi } from 'vitest';

function visit(storage) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  return import('../../src/storage/lab-handicaps');
}

function storageWith(text) {
  return { getItem: () => text, setItem: (_, value) => (text = value) };
}

test('the latest handicap under each name is there at the next visit, until forgotten', async () => {
  const storage = storageWith(null);
  const { rememberHandicap, forgetHandicap } = await visit(storage);
  rememberHandicap({ name: 'Small', handicap: 'strong' });
  rememberHandicap({ name: 'Tall', handicap: 'none' });
  rememberHandicap({ name: 'Small', handicap: 'light' });
  forgetHandicap('Tall');
  const { rememberedHandicaps } = await visit(storage);
  expect(rememberedHandicaps.getState()).toEqual([{ name: 'Small', handicap: 'light' }]);
});

test('a damaged entry does not cost the others', async () => {
  const sound = { name: 'Small', handicap: 'fair' };
  const { rememberedHandicaps } = await visit(storageWith(JSON.stringify([{ name: 1 }, sound])));
  expect(rememberedHandicaps.getState()).toEqual([sound]);
});

test('a handicap that storage refuses is not passed off as remembered', async () => {
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  const { rememberHandicap, rememberedHandicaps } = await visit({ getItem: () => null, setItem });
  expect(rememberHandicap({ name: 'Small', handicap: 'fair' })).toBe(false);
  expect(rememberedHandicaps.getState()).toEqual([]);
});
