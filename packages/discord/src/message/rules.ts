import { VARIANTS, type Variant } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { formatPoints, nameVariant, summarizeVariant } from '@longrun/words';
import { say as sayInDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/rules';
import { lines, paragraphs, type Message } from './message.ts';

function writeList(heading: string, ...items: (string | false)[]): string {
  return lines(`**${heading}**`, ...items.map((item) => item && `- ${item}`));
}

function explainPlay(variant: Variant): string {
  return writeList(
    say('playing'),
    say('goal', { count: variant.slots.length }),
    say('play-a-card'),
    say(variant.wrap ? 'kings-wrap' : 'kings-stop'),
    variant.firstWaste === null && say('empty-waste'),
    variant.faceDown && say('face-down'),
    variant.stock > 0 ? say('stock', { count: variant.stock }) : say('no-stock'),
    variant.offeredJokers.length > 1 && say('joker'),
  );
}

function explainPoints({ id, shape }: Variant): string {
  const scheme = schemeOf(id);
  const run = { first: scheme.card, second: 2 * scheme.card, third: 3 * scheme.card };
  const extras: [string, number][] = [
    [say('points-group', { shape }), scheme.group],
    [say('points-win'), scheme.win],
    [say('points-stock'), scheme.stockCard],
    [say('points-joker'), scheme.joker],
    [say('points-undo'), scheme.undo],
    [say('points-repeated-undo'), scheme.repeatedUndo],
  ];
  return writeList(
    say('points'),
    `${say('points-run')}: ${say('points-run-figures', run)}`,
    ...extras.map(([label, worth]) => worth !== 0 && `${label}: ${formatPoints(worth)}`),
    scheme.winOutranksScore && say('win-outranks'),
    say('par'),
  );
}

export function rulesMessage(variant: Variant): Message {
  const others = VARIANTS.filter(({ id }) => id !== variant.id).map(({ id }) => nameVariant(id));
  return {
    title: say('title', { game: nameVariant(variant.id) }),
    body: paragraphs(
      summarizeVariant(variant.id),
      explainPlay(variant),
      explainPoints(variant),
      variant.stock > 0 &&
        lines(`**${sayInDiscord('table-rules-title')}**`, sayInDiscord('table-rules')),
    ),
    footer: sayInDiscord('other-games', { games: others.join(', ') }),
  };
}
