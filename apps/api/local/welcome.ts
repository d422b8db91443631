// What `npm start` prints once it serves.
import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';

const INVITATION = 'To let the phones on your Wi-Fi play too, start it with HOST=0.0.0.0.';

/** The blocks are the code's light squares, so it sets its own colours for light terminals. */
function drawQrCode(text: string): string {
  return renderUnicodeCompact(text, { border: 2 })
    .split('\n')
    .map((row) => `  ${styleText(['whiteBright', 'bgBlack'], row)}`)
    .join('\n');
}

function describeHomePlay([best, ...others]: readonly string[]): string[] {
  if (best === undefined) {
    return ['This computer is on no network, so no phone can reach it. Connect it, and restart.'];
  }
  return [
    `\nOn a phone on the same Wi-Fi, scan this or open ${best}\n\n${drawQrCode(best)}\n`,
    ...(others.length > 0 ? [`This computer is also at ${others.join(' and ')}`] : []),
    'If the page does not open, let Node through this computer’s firewall.',
    'Anyone on this network can play, and nothing is encrypted, so use it only at home.',
  ];
}

/** `homeUrls` is undefined for a server that only this computer can reach. */
export function formatWelcome(url: string, homeUrls: readonly string[] | undefined): string {
  return [
    `Longrun is at ${url}`,
    `Its API is at ${url}/docs`,
    ...(homeUrls ? describeHomePlay(homeUrls) : [INVITATION]),
    'Ctrl+C stops it.',
  ].join('\n');
}
