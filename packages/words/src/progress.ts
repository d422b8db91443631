const SQUARES = 10;

/** Ten squares for a shared result, green for each whole tenth that is done. */
export function formatProgress(done: number, total: number): string {
  const green = Math.floor((SQUARES * done) / total);
  return '🟩'.repeat(green) + '⬜'.repeat(SQUARES - green);
}
