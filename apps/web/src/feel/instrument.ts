// A kalimba and the slide of a card, synthesised so that there is nothing to download.
import type { Note } from './tune.ts';

/** A tine rings at its pitch. Its overtones are the thumb's strike, and die at once. */
const PARTIALS = [
  { ratio: 1, level: 0.3, seconds: 1.3 },
  { ratio: 2, level: 0.06, seconds: 0.5 },
  { ratio: 4, level: 0.035, seconds: 0.16 },
  { ratio: 6.3, level: 0.012, seconds: 0.06 },
];
const SLIDE_SECONDS = 0.2;
const SILENCE = 0.0001;

function shapeLevel(out: AudioNode, level: number, [start, peak, end]: Times): GainNode {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, peak);
  node.gain.exponentialRampToValueAtTime(SILENCE, end);
  node.connect(out);
  return node;
}

type Times = readonly [start: number, peak: number, end: number];

export function pluck(out: AudioNode, { hertz, delay, strength }: Note, now: number): void {
  const at = now + delay;
  // The ear finds high notes louder.
  const weight = strength * Math.min(1, (400 / hertz) ** 0.5);
  for (const { ratio, level, seconds } of PARTIALS) {
    const tone = new OscillatorNode(out.context, { frequency: hertz * ratio });
    tone.connect(shapeLevel(out, level * weight, [at, at + 0.006, at + seconds]));
    tone.start(at);
    tone.stop(at + seconds);
  }
}

let noise: AudioBuffer | undefined;

function makeNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * SLIDE_SECONDS, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}

export function slideCard(out: AudioNode, strength: number, at: number): void {
  const { context } = out;
  const source = new AudioBufferSourceNode(context, { buffer: (noise ??= makeNoise(context)) });
  const paper = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.1 });
  paper.frequency.setValueAtTime(2200, at).exponentialRampToValueAtTime(900, at + SLIDE_SECONDS);
  source
    .connect(paper)
    .connect(shapeLevel(out, 0.45 * strength, [at, at + 0.04, at + SLIDE_SECONDS]));
  source.start(at);
}
