/** The table's few sounds, made on the spot so that nothing has to be loaded. */
import { settings } from "../store/settings.js";

/** The pitch in hertz of each note, and the seconds that a note lasts. */
const SOUNDS = {
  place: { notes: [190], seconds: 0.06 },
  home: { notes: [660], seconds: 0.14 },
  deal: { notes: [230, 210, 240, 200, 230, 210], seconds: 0.05 },
  win: { notes: [523, 659, 784, 1047], seconds: 0.3 },
};

/** @type {AudioContext | undefined} */
let context;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (settings.sound === "off" || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // iOS interrupts it when the tab is left or the screen is locked.
  if (context.state !== "running") context.resume().catch(() => {});
  const { notes, seconds } = SOUNDS[name];
  for (const [n, frequency] of notes.entries()) {
    const start = context.currentTime + n * Math.min(seconds, 0.12);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
