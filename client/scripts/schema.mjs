// Generates the client's types, and its lists of names, from the HTTP contract.
import { readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const LISTS = { EVENT_NAMES: "EventName", JOBS: "Job", RESOURCES: "Resource", TROOPS: "Troop" };

const contract = new URL("../../docs/openapi.yaml", import.meta.url);
const api = new URL("../src/base/api/", import.meta.url);
const { schemas } = parse(await readFile(contract, "utf8")).components;
const lists = Object.entries(LISTS).map(
  ([list, name]) => `export const ${list} = ${JSON.stringify(schemas[name].enum)} as const;\n`,
);

await writeFile(new URL("schema.d.ts", api), astToString(await openapiTS(contract, { silent: true })));
await writeFile(new URL("schema-lists.ts", api), lists.join(""));
