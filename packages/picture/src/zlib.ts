/**
 * Native on Node and on workerd, and eight times as fast as deflating in JavaScript. An import
 * statement would be hoisted by the Worker's bundler, and so be paid for by every route's start.
 */
export const zlib = process.getBuiltinModule('node:zlib');
