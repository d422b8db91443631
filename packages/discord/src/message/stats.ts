import { VARIANTS } from '@longrun/engine';
import { countsStrokes, type VariantStatistics } from '@longrun/scoring';
import {
  formatNumber,
  formatScore,
  formatShare,
  nameGameInFull,
  nameOptions,
} from '@longrun/words';
import { say as sayOfDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/statistics';
import type { Profile } from '../api.ts';
import { escapeName } from './markdown.ts';
import { joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';

/** An embed's text holds 4,096 characters, and the totals need some. */
const MAX_KINDS_LENGTH = 3600;

function writeFigure(label: string, figure: number | string): string {
  return `${label} **${typeof figure === 'number' ? formatNumber(figure) : figure}**`;
}

function describeVariant(entry: VariantStatistics): string {
  const { won, played, best, longestRun, meanShareOfPar: share, gamesWithShare: count } = entry;
  return joinLines(
    `**${say('kind', { variant: nameGameInFull(entry), options: nameOptions(entry) })}**`,
    joinWithDots(
      sayOfDiscord('stats-won', { won, played }),
      best &&
        writeFigure(
          say(countsStrokes(entry) ? 'fewest-strokes' : 'best-score'),
          best.won
            ? formatScore(entry, best.score)
            : sayOfDiscord('stats-lost', { score: formatScore(entry, best.score) }),
        ),
      best && writeFigure(say('longest-run'), longestRun),
    ),
    share !== null &&
      `${writeFigure(say('share-of-par'), formatShare(share))} (${say('mean-of', { count, played })})`,
  );
}

/** The variants in their order, then house rules by games played, for as long as there is room. */
function listKinds(kinds: readonly VariantStatistics[]): string[] {
  const plain = VARIANTS.flatMap(({ id }) =>
    kinds.filter(({ variant, rules }) => variant === id && !rules),
  );
  const house = kinds.filter(({ rules }) => rules).sort((a, b) => b.played - a.played);
  const shown: string[] = [];
  for (const entry of [...plain, ...house]) {
    const text = describeVariant(entry);
    if (joinParagraphs(...shown, text).length > MAX_KINDS_LENGTH) break;
    shown.push(text);
  }
  const count = kinds.length - shown.length;
  return count > 0 ? [...shown, sayOfDiscord('stats-more-kinds', { count })] : shown;
}

/** With a name, it is for others to read. */
export function statsMessage({ statistics, streak, tables }: Profile, name?: string): Message {
  const { played, won, winStreak, bestWinStreak, variants } = statistics;
  const title = say('title');
  const owner = name !== undefined && sayOfDiscord('stats-of', { name: escapeName(name) });
  if (played + tables.played + streak.best === 0)
    return { title, body: joinLines(owner, sayOfDiscord(owner ? 'stats-none-of' : 'stats-none')) };
  return {
    title,
    body: joinParagraphs(
      joinLines(
        owner,
        played > 0 &&
          joinWithDots(
            sayOfDiscord('stats-won', { won, played }),
            writeFigure(say('win-rate'), formatShare(won / played)),
          ),
        played > 0 &&
          joinWithDots(
            writeFigure(say('win-streak'), winStreak),
            writeFigure(say('best-streak'), bestWinStreak),
          ),
        streak.best > 0 &&
          sayOfDiscord('stats-daily-streak', { current: streak.current, best: streak.best }),
        tables.played > 0 &&
          sayOfDiscord('stats-tables', { won: tables.won, played: tables.played }),
      ),
      ...listKinds(variants),
    ),
    footer: say('what-counts'),
  };
}
