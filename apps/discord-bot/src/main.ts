import { runBot } from './bot.ts';
import { registerBot } from './register.ts';
import { readSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

async function runUntilStopped(): Promise<void> {
  const stopping = new AbortController();
  // Not `once`: Ctrl+C reaches the bot twice, from the terminal and from `npm run bot`.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  // The launcher was killed.
  process.on('disconnect', () => stopping.abort());
  const options = { now: Date.now, log: console.log, warn: console.error, signal: stopping.signal };
  await runBot(readSettings(process.env), options);
  console.log('Longrun has stopped. Every game is saved.');
}

try {
  const task = process.argv
    .slice(2)
    .filter((word) => word !== '--')
    .join(' ');
  if (task === '') await runUntilStopped();
  else if (/^(--)?register$/.test(task)) await registerBot(readSettings(process.env), console.log);
  else throw new SetupError(`The bot has no task “${task}”: use “register”, or none to run it.`);
  process.exit(0);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
