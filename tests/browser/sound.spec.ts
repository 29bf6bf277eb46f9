import { expect } from '@playwright/test';
import { build } from 'vite';
import { stackCarefully } from './stacking-controls';
import { oweBlocks } from './stacking-games';
import { button, test } from './table-controls';

test.use({ sound: true });

test('every sound can be heard, ends soon and never clips', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'tests/browser/sound-meter.ts', formats: ['iife'], name: 'meter' },
    },
  });
  await page.addScriptTag({ content: output[0].code });
  const { everything, halfVolume, ...sounds } = await page.evaluate(() => window.measureSounds());
  if (process.env.SHOW_SOUNDS) console.table({ ...sounds, everything });

  for (const [name, { peak, smallSpeakerPeak, seconds, hertz }] of Object.entries(sounds)) {
    expect(smallSpeakerPeak, name).toBeGreaterThan(0.04);
    expect(peak, name).toBeLessThan(0.8);
    expect(seconds, name).toBeLessThan(3);
    expect(hertz, name).toBeLessThan(6000);
  }
  expect(everything.peak).toBeLessThan(0.95);
  expect(halfVolume.peak).toBeCloseTo(sounds.turn.peak / 4);

  const { gentleKnock, hardKnock, tableKnock, slowKnock, faintCreak, loudCreak } = sounds;
  expect(hardKnock.peak).toBeGreaterThan(3 * gentleKnock.peak);
  expect(hardKnock.hertz).toBeGreaterThan(gentleKnock.hertz);
  expect(hardKnock.seconds).toBeLessThan(0.1);
  expect(tableKnock.hertz).toBeLessThan(hardKnock.hertz);
  expect(slowKnock.hertz).toBeLessThan(0.7 * hardKnock.hertz);
  expect(loudCreak.peak).toBeGreaterThan(faintCreak.peak);
});

function countSound() {
  // The test's own scripts count as a gesture.
  Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
  window.sound = { contexts: 0, voices: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.sound.contexts++;
    }
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    window.sound.voices++;
    start.call(this, when);
  };
}

test('sound waits for a gesture, a block knocks, and mute silences it', async ({ page }) => {
  const sound = () => page.evaluate(() => window.sound);
  await page.addInitScript(countSound);
  await oweBlocks(page);
  expect(await sound()).toEqual({ contexts: 0, voices: 0 });
  await stackCarefully(page, 'keyboard');
  expect((await sound()).voices).toBeGreaterThan(0);

  await page.evaluate(() => localStorage.setItem('carbon-tower:settings', '{"muted":true}'));
  await page.reload();
  await stackCarefully(page, 'keyboard');
  expect((await sound()).voices).toBe(0);
});

test('volume and mute are set by keys alone, and outlast a reload', async ({ page }) => {
  const volume = page.getByRole('slider', { name: 'Volume' });
  const mute = button(page, 'Mute');
  const pressAll = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('./');
  await button(page, 'Settings').press('Enter');
  await mute.press('Space');
  await pressAll('Tab', 'ArrowLeft');
  await expect(volume).toHaveAttribute('aria-valuetext', '65%');
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
  await pressAll('Shift+Tab', 'Space', 'Escape');
  await expect(button(page, 'Settings')).toBeFocused();

  await page.reload();
  await button(page, 'Settings').press('Enter');
  await expect(volume).toHaveAttribute('aria-valuetext', '65%');
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
});
