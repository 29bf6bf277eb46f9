import { scatter } from '../../../scene/noise';
import type { Sound, Voice } from './voice';

/** Short enough to be a blow, and long enough not to click. */
const STRUCK_SECONDS = 0.0015;
/** A voice ends 60 dB below its peak. */
const DIED_AWAY = 0.001;
const SHARPNESS = { noise: 0.9, body: 5 };

/** The limiter bends sums of up to this many times full scale, and none comes out over `CEILING`. */
const HEADROOM = 4;
const CEILING = 0.9;

function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 1024;
  return Float32Array.from(
    { length: 2 * half + 1 },
    (_, point) => CEILING * Math.tanh(((point / half - 1) * HEADROOM) / CEILING),
  );
}

function secondOfNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = Float32Array.from({ length: sampleRate }, (_, at) => 2 * scatter(at, 0) - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Turns sounds into Web Audio nodes, on a live context or an offline one. */
export class Synthesiser {
  readonly #context: BaseAudioContext;
  readonly #noise: AudioBuffer;
  readonly #mix: GainNode;
  readonly #output: GainNode;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#noise = secondOfNoise(context);
    this.#mix = new GainNode(context, { gain: 1 / HEADROOM });
    this.#output = new GainNode(context);
    this.#mix
      .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
      .connect(this.#output)
      .connect(context.destination);
  }

  /** From 0 to 1. It is squared, which the ear hears as even steps. */
  setVolume(volume: number): void {
    this.#output.gain.value = volume * volume;
  }

  play(sound: Sound): void {
    const now = this.#context.currentTime;
    for (const voice of sound) this.#sing(voice, now + (voice.delay ?? 0));
  }

  #sing(voice: Voice, start: number): void {
    const { hertz, level, seconds, attack = STRUCK_SECONDS } = voice;
    const end = start + seconds;
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .exponentialRampToValueAtTime(level * DIED_AWAY, end);

    const { source, pitch, output } = this.#instrument(voice);
    const [from, to] = typeof hertz === 'number' ? [hertz, hertz] : hertz;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    output.connect(envelope).connect(this.#mix);
    source.addEventListener('ended', () => envelope.disconnect());
    source.start(start);
    source.stop(end);
  }

  #instrument({ source: type, body }: Voice) {
    const context = this.#context;
    if (type === 'noise') {
      const source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      const band = new BiquadFilterNode(context, { type: 'bandpass', Q: SHARPNESS.noise });
      return { source, pitch: band.frequency, output: source.connect(band) };
    }
    const source = new OscillatorNode(context, { type });
    const ringing = { type: 'bandpass', frequency: body, Q: SHARPNESS.body } as const;
    const output = body ? source.connect(new BiquadFilterNode(context, ringing)) : source;
    return { source, pitch: source.frequency, output };
  }
}
