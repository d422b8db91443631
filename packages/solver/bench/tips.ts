// Which tips win more games: tried on one set of deals, and those that pass checked on another.
import { newGame, playAll, variantOf, view, type Game, type Variant } from '@longrun/engine';
import { CANDIDATES } from './tip-candidates.ts';
import { makePlayer, type Tip } from './tip-player.ts';

const GAMES = ['tripeaks', 'golf', 'golf-relaxed', 'golf-classic'].map(variantOf);
const FIRST_FRESH_DEAL = 1_000_000_001;
/** So many of each player's games are replayed by the engine, which must agree. */
const REPLAYED = 100;
const Z_95 = 1.96;

interface Gain {
  readonly mean: number;
  readonly margin: number;
}

function dealGames({ id }: Variant, first: number, count: number): Game[] {
  return Array.from({ length: count }, (_, index) =>
    newGame({ variant: id, deal: first + index, jokers: 0, undo: false }),
  );
}

function listWins(variant: Variant, games: readonly Game[], tips: readonly Tip[]): number[] {
  const player = makePlayer(variant, tips);
  return games.map((game, index) => {
    const { won, moves } = player(game);
    if (index < REPLAYED && view(playAll(game, moves)).status !== (won ? 'won' : 'lost'))
      throw new Error(`The engine disagrees on ${variant.id} deal ${game.setup.deal}.`);
    return Number(won);
  });
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of the differences deal by deal, with its 95% interval. */
function compareWins(wins: readonly number[], without: readonly number[]): Gain {
  const differences = wins.map((won, index) => won - (without[index] ?? 0));
  const mean = average(differences);
  const variance = average(differences.map((each) => (each - mean) ** 2));
  return { mean, margin: Z_95 * Math.sqrt(variance / Math.max(1, wins.length - 1)) };
}

function formatPercent(share: number): string {
  return (100 * share).toFixed(2);
}

function formatGain({ mean, margin }: Gain): string {
  return `${mean < 0 ? '' : '+'}${formatPercent(mean)} ± ${formatPercent(margin)}`;
}

function measure(variant: Variant, count: number): void {
  const [trial, fresh] = [
    dealGames(variant, 1, count),
    dealGames(variant, FIRST_FRESH_DEAL, count),
  ];
  const [trialPlain, freshPlain] = [listWins(variant, trial, []), listWins(variant, fresh, [])];
  const tried = CANDIDATES.map((tip) => ({
    tip,
    gain: compareWins(listWins(variant, trial, [tip]), trialPlain),
  })).sort((a, b) => b.gain.mean - a.gain.mean);
  const kept: Tip[] = [];
  let together = freshPlain;
  const rows = tried.map(({ tip, gain }) => {
    const row = { tip: tip.id, trial: formatGain(gain) };
    if (gain.mean <= gain.margin) return row;
    const alone = listWins(variant, fresh, [tip]);
    const before = together;
    together = kept.push(tip) === 1 ? alone : listWins(variant, fresh, kept);
    return {
      ...row,
      fresh: formatGain(compareWins(alone, freshPlain)),
      'added to those above': formatGain(compareWins(together, before)),
      'won with them, %': formatPercent(average(together)),
    };
  });
  const plain = [trialPlain, freshPlain].map((wins) => formatPercent(average(wins)));
  console.log(`${variant.name}, ${count} deals twice. With no tip, % won: ${plain.join(' and ')}`);
  console.table(rows);
}

export function run(deals = 40_000, variants: readonly Variant[] = GAMES): void {
  console.log('Games won with a tip less those won without, per 100 deals');
  for (const variant of variants) {
    if (variant.stock > 0) measure(variant, deals);
    else console.log(`${variant.name} has no stock, and these tips are for games with one.`);
  }
}
