// The last line of a CI run: the totals of both test commands together.
import { formatTotals } from './totals.js';

console.log(formatTotals('tests', 'browsers'));
