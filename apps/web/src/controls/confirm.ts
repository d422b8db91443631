import { createApp } from 'vue';

export interface Question {
  readonly title: string;
  /** What will happen, and that it cannot be taken back. */
  readonly text: string;
  /** Names the act: “Finish”, not “OK”. */
  readonly yes: string;
  /** The safe choice, which has the focus. “Cancel” unless given. */
  readonly no?: string;
}

/** Fetched at once so that a question never waits, but the first table does not wait for it. */
const fetching = import('./ConfirmDialog.vue').catch(() => null);

let answerOpenQuestion: ((agreed: boolean) => void) | null = null;

/** Answers the open question with no, and tells whether there was one. */
export function dismissQuestion(): boolean {
  const wasOpen = answerOpenQuestion !== null;
  answerOpenQuestion?.(false);
  return wasOpen;
}

/** Asks before an act that cannot be taken back. It opens over any other dialog. */
export async function confirm(question: Question): Promise<boolean> {
  const part = await fetching;
  if (!part) return window.confirm(`${question.title}\n\n${question.text}`);
  dismissQuestion();
  return new Promise((resolve) => {
    const host = document.body.appendChild(document.createElement('div'));
    const dialog = createApp(part.default, { ...question, onAnswer: answer });
    function answer(agreed: boolean): void {
      answerOpenQuestion = null;
      dialog.unmount();
      host.remove();
      resolve(agreed);
    }
    answerOpenQuestion = answer;
    dialog.config.idPrefix = 'question';
    dialog.mount(host);
  });
}
