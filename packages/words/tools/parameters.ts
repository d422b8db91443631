import {
  FunctionReference,
  Identifier,
  MessageReference,
  SelectExpression,
  TermReference,
  VariableReference,
  Visitor,
  type Message,
  type Term,
} from '@fluent/syntax';

export type Entries = ReadonlyMap<string, Message | Term>;

const FUNCTIONS = ['NUMBER', 'DATETIME', 'DIGITS', 'SIGNED', 'SHARE'];
export const PLURAL_FORMS: readonly string[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Collects a message's parameters, each with the type that its uses call for. */
class ParameterFinder extends Visitor {
  readonly types = new Map<string, string>();
  readonly #entries: Entries;

  constructor(entries: Entries) {
    super();
    this.#entries = entries;
  }

  visitVariableReference({ id }: VariableReference): void {
    if (!this.types.has(id.name)) this.types.set(id.name, 'string | number');
  }

  visitFunctionReference(node: FunctionReference): void {
    if (!FUNCTIONS.includes(node.id.name)) throw new Error(`there is no function ${node.id.name}`);
    const [argument] = node.arguments.positional;
    if (argument instanceof VariableReference) this.types.set(argument.id.name, 'number');
    this.genericVisit(node);
  }

  visitSelectExpression(node: SelectExpression): void {
    const counts = node.variants.every(
      ({ key }) => !(key instanceof Identifier) || PLURAL_FORMS.includes(key.name),
    );
    if (counts && node.selector instanceof VariableReference) {
      this.types.set(node.selector.id.name, 'number');
    }
    this.genericVisit(node);
  }

  visitMessageReference({ id }: MessageReference): void {
    const message = this.#entries.get(id.name);
    if (!message) throw new Error(`there is no message ${id.name} in this file`);
    this.visit(message);
  }

  visitTermReference({ id }: TermReference): void {
    if (!this.#entries.has(`-${id.name}`)) {
      throw new Error(`there is no term -${id.name} in this file`);
    }
  }
}

export function findParameters(message: Message, entries: Entries): Map<string, string> {
  const finder = new ParameterFinder(entries);
  finder.visit(message);
  return finder.types;
}
