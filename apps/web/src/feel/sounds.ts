import { settings } from '../settings/settings.ts';
import { pluck, slideCard } from './instrument.ts';
import type { TableState } from '../table/table-state.ts';
import { findMoveEffect } from './move-effect.ts';
import { composeSample, composeTune, type Note } from './tune.ts';

let speaker: GainNode | undefined;

/** Safari lets sound begin only during a tap or a key, so the table calls this on each. */
export function wakeSpeaker(): GainNode {
  if (!speaker) {
    speaker = new GainNode(new AudioContext());
    speaker.connect(speaker.context.destination);
  }
  const context = speaker.context as AudioContext;
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return speaker;
}

function play(notes: readonly Note[], slide: number): void {
  const out = wakeSpeaker();
  // Squared, so that the slider's steps sound even.
  out.gain.value = Math.min(settings.volume / 100, 1) ** 2;
  const now = out.context.currentTime;
  if (slide) slideCard(out, slide, now);
  for (const note of notes) pluck(out, note, now);
}

export function playSounds(state: Pick<TableState, 'view' | 'events'>): void {
  const effect = findMoveEffect(state);
  if (effect) play(composeTune(effect, settings.calm), effect.move.type === 'drew' ? 1 : 0.25);
}

/** Lets the player hear what they have just turned on, or how loud. */
export function playSample(): void {
  play(composeSample(), 0);
}
