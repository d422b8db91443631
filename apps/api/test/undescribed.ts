// Finds what the OpenAPI document leaves a reader to guess.
type Node = Record<string, unknown>;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/** The places of the fields, parameters, headers and answers that have no description. */
export function listUndescribed(document: object): string[] {
  const { schemas } = (document as { components: { schemas: Record<string, Node> } }).components;

  /** A field that is a named schema, or that or null, has the schema's description. */
  function isDescribed({ description, $ref, schema, allOf, anyOf }: Node): boolean {
    if (typeof description === 'string' && description.trim() !== '') return true;
    if (typeof $ref === 'string') return isDescribed(schemas[$ref.split('/').at(-1)!]!);
    if (isNode(schema)) return isDescribed(schema);
    if (Array.isArray(allOf)) return allOf.some(isDescribed);
    const choices = ((anyOf ?? []) as Node[]).filter(({ type }) => type !== 'null');
    return choices.length === 1 && isDescribed(choices[0]!);
  }

  function search(node: Node, place: string, isList: boolean): string[] {
    return Object.entries(node).flatMap(([key, child]) => {
      if (!isNode(child) || (!isList && key === 'example')) return [];
      const here = `${place} ${isList && typeof child.name === 'string' ? child.name : key}`;
      const lists = !isList && ['properties', 'parameters', 'headers', 'responses'].includes(key);
      return [...(isList && !isDescribed(child) ? [here] : []), ...search(child, here, lists)];
    });
  }

  return search(document as Node, '', false);
}
