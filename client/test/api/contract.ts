// Holds real replies to docs/openapi.yaml.
import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "yaml";

type Node = { [key: string]: unknown };

const document: Node = parse(readFileSync(new URL("../../../docs/openapi.yaml", import.meta.url), "utf8"));

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Follows keys, and every `$ref` on the way. */
function at(start: unknown, ...keys: string[]): Node | undefined {
  if (!isNode(start)) return undefined;
  if (typeof start.$ref === "string") return at(document, ...start.$ref.split("/").slice(1), ...keys);
  const [key, ...rest] = keys;
  return key === undefined ? start : at(start[key], ...rest);
}

/**
 * The document leaves objects open, since later releases add members. This release must send none
 * that it does not describe, so here they are closed.
 */
function closed(open: unknown): unknown {
  const schema = at(open);
  if (!schema) return open;
  if (Array.isArray(schema.allOf)) {
    const parts = schema.allOf.map((part) => at(part) ?? {});
    return closed({
      type: "object",
      required: parts.flatMap((part) => part.required ?? []),
      properties: Object.assign({}, ...parts.map((part) => part.properties)),
    });
  }
  if (schema.type === "array") return { ...schema, items: closed(schema.items) };
  if (schema.type !== "object") return schema;
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [name, closed(member)]);
  return {
    ...schema,
    properties: Object.fromEntries(members),
    additionalProperties: closed(schema.additionalProperties ?? false),
  };
}

const ajv = new Ajv2020({ allowUnionTypes: true });
const validators = new Map<Node, ReturnType<typeof ajv.compile>>();

function hold(value: unknown, schema: Node | undefined, what: string): void {
  if (!schema) throw new Error(`${what} is not in openapi.yaml`);
  const validate = validators.get(schema) ?? ajv.compile(closed(schema) as Node);
  validators.set(schema, validate);
  if (!validate(value)) {
    throw new Error(
      `${what} breaks openapi.yaml: ${JSON.stringify(validate.errors)}\n${JSON.stringify(value)}`,
    );
  }
}

export const documentedPaths: string[] = Object.keys(document.paths as Node);

export function isPost(path: string): boolean {
  return at(document, "paths", path, "post") !== undefined;
}

export function checkReply(method: string, path: string, status: number, type: string, body: unknown): void {
  const response =
    status === 200
      ? at(document, "paths", path, method.toLowerCase(), "responses", "200")
      : at(document, "components", "responses", "Problem");
  const schema = at(response, "content", type.split(";")[0] ?? "", "schema");
  hold(body, schema, `${method} ${path} → ${status} ${type}`);
}

/** For arguments that the server accepted. */
export function checkArguments(path: string, given: object): void {
  hold(given, argumentsOf(path), `The request to ${path}`);
}

export function checkEvent(name: string, data: unknown): void {
  hold(name, at(document, "components", "schemas", "EventName"), "An event's name");
  hold(data, at(document, "components", "schemas", "Event"), `Event ${name}`);
}

/** A route's JSON body, or its query as if it were one. */
function argumentsOf(path: string): Node | undefined {
  const body = at(document, "paths", path, "post", "requestBody", "content", "application/json", "schema");
  const query = (at(document, "paths", path, "get")?.parameters ?? []) as Node[];
  return (
    body ?? {
      type: "object",
      required: query.filter((each) => each.required).map((each) => each.name),
      properties: Object.fromEntries(query.map((each) => [each.name, each.schema])),
    }
  );
}

/** The way to each whole number among a route's arguments, such as `["troops", "infantry"]`. */
export function numbersOf(path: string): string[][] {
  const within = (schema: Node | undefined): string[][] =>
    schema?.type === "integer"
      ? [[]]
      : Object.entries(schema?.properties ?? {}).flatMap(([name, member]) =>
          within(at(member)).map((way) => [name, ...way]),
        );
  return within(argumentsOf(path));
}
