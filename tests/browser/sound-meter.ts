// Runs in the page: renders the game's sounds offline at full volume, and measures them.

import { CUES } from '../../src/ui/kit/sound/cues';
import { Synthesiser } from '../../src/ui/kit/sound/synthesiser';
import { slowed } from '../../src/ui/kit/sound/voice';
import { creak, knock } from '../../src/ui/kit/sound/wood';

const RATE = 44_100;
const LONGEST_SECONDS = 3.5;
/** 60 dB under full scale. */
const SILENCE = 0.001;
/** A tablet's speaker gives little below this, in hertz. */
const SMALL_SPEAKER = 300;

async function render(sound, volume, highPass = 0) {
  const context = new OfflineAudioContext(1, LONGEST_SECONDS * RATE, RATE);
  if (highPass > 0) {
    const filter = new BiquadFilterNode(context, { type: 'highpass', frequency: highPass, Q: -3 });
    filter.connect(context.destination);
    Object.defineProperty(context, 'destination', { value: filter });
  }
  const synthesiser = new Synthesiser(context);
  synthesiser.setVolume(volume);
  synthesiser.play(sound);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

async function measure(sound, volume = 1) {
  const samples = await render(sound, volume);
  const slopes = samples.map((sample, i) => sample - (samples[i - 1] ?? 0));
  return {
    peak: peakOf(samples),
    smallSpeakerPeak: peakOf(await render(sound, volume, SMALL_SPEAKER)),
    seconds: samples.findLastIndex((sample) => Math.abs(sample) > SILENCE) / RATE,
    // The root-mean-square frequency of the spectrum, by Parseval's theorem.
    hertz: (RATE / (2 * Math.PI)) * Math.sqrt(energyOf(slopes) / energyOf(samples)),
  };
}

const blow = (impulse, blocks = [3, 4]) => knock({ blocks, impulse });

window.measureSounds = async () => {
  const sounds = {
    ...CUES,
    gentleKnock: blow(1),
    hardKnock: blow(20),
    tableKnock: blow(20, [4]),
    slowKnock: slowed(blow(20)),
    faintCreak: creak(0.1),
    loudCreak: creak(1),
    everything: [...Object.values(CUES), ...Array(24).fill(blow(50, [0]))].flat(),
  };
  const measured = { halfVolume: await measure(CUES.turn, 0.5) };
  for (const [name, sound] of Object.entries(sounds)) measured[name] = await measure(sound);
  return measured;
};
