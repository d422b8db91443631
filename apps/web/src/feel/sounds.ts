// Soft synthesised notes, so there is nothing to download. A run climbs a pentatonic scale.
import type { GameEvent } from '@longrun/engine';
import { listMoveEvents } from './table-state.ts';

const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HZ = 262;
const HIGHEST_STEP = 14;
const VOLUME = 0.05;
const NOTE_SECONDS = 0.35;
const NOTE_GAP = 0.09;

let audio: AudioContext | undefined;

function chooseSteps(event: GameEvent): number[] {
  if (event.type === 'played') return [Math.min(event.run - 1, HIGHEST_STEP)];
  if (event.type === 'won') return [5, 7, 8, 10];
  if (event.type === 'cleared') return [10];
  return event.type === 'turned' ? [] : [-2];
}

function playNote(context: AudioContext, step: number, at: number): void {
  const semitones = 12 * Math.floor(step / SCALE.length) + (SCALE.at(step % SCALE.length) ?? 0);
  const tone = new OscillatorNode(context, { frequency: LOWEST_HZ * 2 ** (semitones / 12) });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.01);
  level.gain.exponentialRampToValueAtTime(0.0001, at + NOTE_SECONDS);
  tone.connect(level).connect(context.destination);
  tone.start(at);
  tone.stop(at + NOTE_SECONDS);
}

export function playSounds(events: readonly GameEvent[]): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  // Of many moves at once, only the last is heard.
  const lastMove = listMoveEvents(events).at(-1);
  events
    .slice(lastMove ? events.lastIndexOf(lastMove) : 0)
    .flatMap(chooseSteps)
    .forEach((step, index) => playNote(context, step, context.currentTime + index * NOTE_GAP));
}
