import { VARIANTS, type Variant } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import {
  describeHouseRules,
  explainPlay,
  explainResults,
  formatSeries,
  listPoints,
} from '@longrun/words';
import { listTips, nameGame, nameScoring, nameVariant, summarizeVariant } from '@longrun/words';
import { say as sayOfDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/rules';
import { say as sayOfTips } from '@longrun/words/tips';
import { joinLines, joinParagraphs, type Message } from './message.ts';

function writeList(heading: string, items: readonly string[]): string {
  return joinLines(`**${heading}**`, ...items.map((item) => `- ${item}`));
}

function explainPoints(variant: Variant): string {
  return writeList(countsStrokes(variant) ? nameScoring('strokes') : say('points'), [
    ...listPoints(variant).map(([label, figure]) => `${label}: ${figure}`),
    ...explainResults(variant),
  ]);
}

function giveTips(variant: Variant): string | false {
  const tips = listTips(variant).map((tip, index) => `${index + 1}. ${tip}`);
  return tips.length > 0 && joinLines(`**${sayOfTips('title')}**`, sayOfTips('lead'), ...tips);
}

export function rulesMessage(variant: Variant): Message {
  const others = VARIANTS.filter(({ id }) => id !== variant.id).map(({ id }) => nameVariant(id));
  return {
    title: say('title', { game: nameGame(variant) }),
    body: joinParagraphs(
      describeHouseRules(variant) || summarizeVariant(variant.id),
      writeList(say('playing'), explainPlay(variant)),
      explainPoints(variant),
      giveTips(variant),
      variant.stock > 0 &&
        joinLines(`**${sayOfDiscord('table-rules-title')}**`, sayOfDiscord('table-rules')),
    ),
    footer: sayOfDiscord('other-games', { games: formatSeries(others) }),
  };
}
