/**
 * The oldest browsers that the page supports. Many iPhones and iPads cannot go beyond iOS 15, whose
 * fourth release brought `<dialog>` and `dvh`. Chrome 109 and Firefox 115 are the last for Windows 7.
 */
export const OLDEST_BROWSERS = {
  safari: '15.4',
  ios: '15.4',
  chrome: '108',
  edge: '108',
  firefox: '115',
} as const;
