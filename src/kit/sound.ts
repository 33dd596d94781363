import { afterPaint } from './afterPaint.ts';
import { preference } from './preferences.ts';

export const soundPreference = preference('sound', true);

interface Tone {
  readonly hertz: number;
  readonly seconds: number;
  readonly at?: number;
  /** Filtered noise around that pitch, for wood, stone and card. Otherwise a soft bell. */
  readonly noise?: boolean;
}

const knock = (hertz: number, at = 0): Tone => ({ hertz, seconds: 0.06, at, noise: true });
const bell = (hertz: number, at = 0): Tone => ({ hertz, seconds: 0.35, at });

const SOUNDS = {
  move: [knock(900)],
  stone: [knock(420)],
  hit: [knock(500), knock(260, 0.06)],
  dice: [knock(1900), knock(1500, 0.07), knock(2200, 0.12), knock(1300, 0.21)],
  card: [{ hertz: 3200, seconds: 0.11, noise: true }],
  sticks: [knock(1500), knock(1750, 0.08)],
  gain: [bell(660), bell(880, 0.08)],
  loss: [bell(440), bell(330, 0.08)],
  refused: [bell(196)],
  turn: [bell(587)],
  end: [bell(392), bell(494, 0.13), bell(587, 0.26)],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

const BELL_VOLUME = 0.05;
const NOISE_VOLUME = 0.5;
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** Plays a quiet sound, made on the spot. Each must have something visible beside it. */
export function playSound(sound: Sound): void {
  // Opening the audio device is slow.
  afterPaint(() => {
    // Browsers refuse sound, with a warning, until the page has been touched.
    if (!soundPreference.get() || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= openAudio();
    // A phone suspends it for a call, or when it was opened too long after a touch.
    if (audio.context.state !== 'running') audio.context.resume().catch(() => {});
    for (const tone of SOUNDS[sound]) playTone(audio, tone);
  });
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 5, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  return { context, noise };
}

function playTone({ context, noise }: NonNullable<typeof audio>, tone: Tone): void {
  const start = context.currentTime + (tone.at ?? 0);
  const source = tone.noise
    ? new AudioBufferSourceNode(context, { buffer: noise })
    : new OscillatorNode(context, { frequency: tone.hertz });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: tone.hertz, Q: 3 });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(tone.noise ? NOISE_VOLUME : BELL_VOLUME, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + tone.seconds);
  source.connect(filter).connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + tone.seconds);
}
