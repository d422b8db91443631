/**
 * The site's address as another device must open it. That is this page's own, except on the computer
 * that serves a home network: there the page is at 127.0.0.1, and a cookie names the other address.
 */
export function readSiteAddress(): URL {
  return new URL(/(?:^|; )longrun_home=(http:[^;]+)/.exec(document.cookie)?.[1] ?? location.origin);
}
