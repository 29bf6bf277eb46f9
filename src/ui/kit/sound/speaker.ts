import { settings } from '../../../storage/settings';
import { Synthesiser } from './synthesiser';
import type { Sound } from './voice';

let speaker: { readonly context: AudioContext; readonly synthesiser: Synthesiser } | null = null;

function volume(): number {
  const chosen = settings.getState();
  return chosen.muted ? 0 : chosen.volume;
}

/** Browsers allow sound only after a gesture, and Safari only starts it during one. */
function switchOn(): void {
  if (volume() === 0 || !('AudioContext' in window)) return;
  if (!speaker) {
    const context = new AudioContext();
    speaker = { context, synthesiser: new Synthesiser(context) };
    speaker.synthesiser.setVolume(volume());
  }
  // A device with no output refuses, and the game goes on in silence.
  if (speaker.context.state !== 'running') speaker.context.resume().catch(() => {});
}

for (const gesture of ['pointerup', 'keydown']) {
  window.addEventListener(gesture, switchOn, { capture: true });
}
// The tap that opened a game came before this module was loaded.
if (navigator.userActivation?.hasBeenActive) switchOn();
settings.subscribe(() => speaker?.synthesiser.setVolume(volume()));

/** Plays a sound now or never: one that had to wait would come out of place. */
export function play(sound: Sound, { evenIfHidden = false } = {}): void {
  if (document.hidden && !evenIfHidden) return;
  if (speaker?.context.state !== 'running' || volume() === 0) return;
  speaker.synthesiser.play(sound);
}
