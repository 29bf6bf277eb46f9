/** One strand of a sound: a wave or a hiss that swells, and then dies away. */
export interface Voice {
  readonly source: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** The wave's pitch, or the middle of the noise's band. A pair is a glide from one to the other. */
  readonly hertz: number | readonly [from: number, to: number];
  /** At its loudest, as a share of full scale. */
  readonly level: number;
  readonly seconds: number;
  /** Seconds from the start of the sound to the start of this voice. */
  readonly delay?: number;
  /** Seconds that it takes to swell. Without one it is struck. */
  readonly attack?: number;
  /** A wave is heard through a body that rings at this many hertz. */
  readonly body?: number;
}

export type Sound = readonly Voice[];

export function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + seconds }));
}

/** As a tape at half speed: an octave lower, and twice as long. */
export function slowed(sound: Sound): Sound {
  return sound.map(({ hertz, seconds, delay = 0, ...voice }) => ({
    ...voice,
    hertz: typeof hertz === 'number' ? hertz / 2 : [hertz[0] / 2, hertz[1] / 2],
    seconds: 2 * seconds,
    delay: 2 * delay,
  }));
}
