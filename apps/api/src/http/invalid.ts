import type { z } from '@hono/zod-openapi';
import { Problem } from '../problem.ts';

const MOST_ISSUES = 5;
const MOST_LETTERS = 40;

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
};

function nameField(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return Array.from(steps.join('').replace(/^\./, '')).slice(0, MOST_LETTERS).join('');
}

/** The end of a sentence that begins with the field's name, unless a schema has its own. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
    case 'too_big':
      if (issue.origin === 'array') return `must have at most ${String(issue.maximum)} items`;
      return `must be at most ${String(issue.maximum)}`;
    case 'too_small':
      if (issue.origin === 'array') return 'must not be empty';
      return `must be at least ${String(issue.minimum)}`;
    default:
      return undefined;
  }
}

export function invalidRequest({ issues }: z.ZodError): Problem {
  const faults = issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }))
        : [issue],
    )
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => ({ field: nameField(path), whole: path.length === 0, message }));
  const sentences = faults.map(
    ({ field, whole, message }) => `${whole ? 'The body' : `“${field}”`} ${message}.`,
  );
  const field = faults[0]?.field;
  return new Problem('invalid-request', [...new Set(sentences)].join(' '), field ? { field } : {});
}
