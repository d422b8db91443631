import { VARIANTS } from '@longrun/engine';
import type { VariantStatistics } from '@longrun/scoring';
import { formatNumber, formatShare, nameOptions, nameVariant } from '@longrun/words';
import { say as sayInDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/statistics';
import type { Profile } from '../api.ts';
import { dotted, lines, paragraphs, type Message } from './message.ts';

function writeFigure(label: string, figure: number | string): string {
  return `${label} **${typeof figure === 'number' ? formatNumber(figure) : figure}**`;
}

function describeVariant(entry: VariantStatistics): string {
  const {
    variant,
    won,
    played,
    best,
    longestRun,
    meanShareOfPar: share,
    gamesWithShare: count,
  } = entry;
  return lines(
    `**${say('kind', { variant: nameVariant(variant), options: nameOptions(entry) })}**`,
    dotted(
      sayInDiscord('stats-won', { won, played }),
      best &&
        writeFigure(
          say('best-score'),
          best.won ? best.score : sayInDiscord('stats-lost', { score: best.score }),
        ),
      best && writeFigure(say('longest-run'), longestRun),
    ),
    share !== null &&
      `${writeFigure(say('share-of-par'), formatShare(share))} (${say('mean-of', { count, played })})`,
  );
}

export function statsMessage({ statistics, streak, tables }: Profile): Message {
  const { played, won, winStreak, bestWinStreak, variants } = statistics;
  const title = say('title');
  if (played + tables.played + streak.best === 0)
    return { title, body: sayInDiscord('stats-none') };
  const entries = VARIANTS.flatMap(({ id }) => variants.filter(({ variant }) => variant === id));
  return {
    title,
    body: paragraphs(
      lines(
        played > 0 &&
          dotted(
            sayInDiscord('stats-won', { won, played }),
            writeFigure(say('win-rate'), formatShare(won / played)),
          ),
        played > 0 &&
          dotted(
            writeFigure(say('win-streak'), winStreak),
            writeFigure(say('best-streak'), bestWinStreak),
          ),
        streak.best > 0 &&
          sayInDiscord('stats-daily-streak', { current: streak.current, best: streak.best }),
        tables.played > 0 &&
          sayInDiscord('stats-tables', { won: tables.won, played: tables.played }),
      ),
      ...entries.map(describeVariant),
    ),
    footer: say('what-counts'),
  };
}
