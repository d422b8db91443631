import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

/** A suite's reports: `tests` for `npm test`, `browsers` for `npm run test:browsers`. */
function reportFiles(suite) {
  const folders = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(group, name)),
  );
  return [...folders, 'test'].map((folder) => join(ROOT, folder, '.reports', `${suite}.json`));
}

/** A package whose tests never start must not be counted from an earlier run. */
export function clearReports(suite) {
  for (const file of reportFiles(suite)) rmSync(file, { force: true });
}

export function formatTotals(...suites) {
  let passed = 0;
  let failed = 0;
  let skipped = 0;
  for (const file of suites.flatMap(reportFiles).filter((file) => existsSync(file))) {
    const report = JSON.parse(readFileSync(file, 'utf8'));
    const brokenFiles = report.testResults.filter(
      ({ status, assertionResults }) =>
        status === 'failed' && assertionResults.every((test) => test.status !== 'failed'),
    );
    passed += report.numPassedTests;
    failed += report.numFailedTests + brokenFiles.length;
    skipped += report.numPendingTests + report.numTodoTests;
  }
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
