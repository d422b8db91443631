// What is asked before anything that cannot be taken back. The safe answer always comes first.
import type { MatchView, SeatView } from '@longrun/match';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfFriends } from '@longrun/words/friends';
import { say as sayOfRound } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import type { OpenMatch } from '../api.ts';
import { formatButtonId, type ButtonId, type Ending } from './button-id.ts';
import { splitIntoRows } from './buttons.ts';
import { labelSeat } from './markdown.ts';
import { joinParagraphs, type Button, type Message } from './message.ts';
import { nameStrokes } from './round-standings.ts';

function offerAnswers(
  no: string,
  yes: string,
  identify: (confirmed: boolean) => ButtonId,
): Button[][] {
  return [
    [
      { id: formatButtonId(identify(false)), label: no, look: 'plain' },
      { id: formatButtonId(identify(true)), label: yes, look: 'danger' },
    ],
  ];
}

function nameEnding({ kind }: OpenMatch, action: Ending): [question: string, yes: string] {
  if (action !== 'resign')
    return [say(`ask-${action}`), sayOfCasual(action === 'new' ? 'new-deal' : action)];
  if (kind === 'round') return [sayOfRound('finish-title'), sayOfRound('finish')];
  if (kind === 'table') return [say('ask-end-table'), say('button-end-table')];
  return [sayOfTable('finish-title'), sayOfTable('finish-yes')];
}

function warnOfEnding({ kind, view, score }: OpenMatch): string {
  if (kind === 'daily') return sayOfDaily('daily-finish-warning');
  if (kind === 'round') return sayOfRound('finish-text', { strokes: nameStrokes(0 - score.total) });
  return sayOfTable('finish-warning', { count: view.cardsLeft });
}

export function endingQuestion(match: OpenMatch, action: Ending): Message {
  const { id, version } = match;
  const [question, yes] = nameEnding(match, action);
  return {
    body: joinParagraphs(`**${question}**`, warnOfEnding(match)),
    buttons: offerAnswers(sayOfTable('finish-no'), yes, (confirmed) => ({
      to: 'ending',
      id,
      version,
      action,
      confirmed,
    })),
  };
}

export function removalQuestion({ id, seats, you }: MatchView): Message {
  const offer = (seat: SeatView): Button => ({
    id: formatButtonId({ to: 'seat', id, seat: seat.seat }),
    label: sayOfFriends('remove-named', { name: labelSeat(seat) }),
    look: 'danger',
  });
  const others = seats.filter(({ seat }) => seat !== you);
  if (others.length === 0) return { body: sayOfMatches('remove-nobody') };
  return {
    body: joinParagraphs(`**${sayOfMatches('remove-whom')}**`, sayOfFriends('remove-text')),
    buttons: splitIntoRows(others.map(offer)),
  };
}

export function unlinkQuestion(userId: string): Message {
  return {
    title: say('unlink-title'),
    body: say('unlink-warning'),
    buttons: offerAnswers(say('unlink-keep'), say('link-unlink'), (confirmed) => ({
      to: 'link',
      userId,
      choice: confirmed ? 'yes' : 'no',
    })),
  };
}

export function forgetQuestion(userId: string): Message {
  return {
    title: say('forget-title'),
    body: say('forget-warning'),
    buttons: offerAnswers(say('forget-keep'), say('forget-erase'), (confirmed) => ({
      to: 'forget',
      userId,
      confirmed,
    })),
  };
}
