// Generates the client's types from the HTTP contract.
import { writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";

const contract = new URL("../../docs/openapi.yaml", import.meta.url);
const types = new URL("../src/base/api/schema.d.ts", import.meta.url);

await writeFile(types, astToString(await openapiTS(contract, { silent: true })));
