/** Runs once the first table is dealt. */
export function startUp(): Promise<void> {
  return Promise.resolve();
}
