/** Writes the types that the page imports as "yanakoi/api", from the server's OpenAPI document. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../build/", import.meta.url);
const printed = execFileSync("python", ["-m", "yanakoi.server.openapi"], { encoding: "utf8" });
// A title would give each property a named type of its own.
const { components } = JSON.parse(
  printed.replaceAll("#/components/schemas/", "#/definitions/"),
  (key, value) => (key === "title" && typeof value === "string" ? undefined : value),
);
const types = await compile({ type: "object", definitions: components.schemas }, "Api", {
  additionalProperties: false,
  bannerComment: "// Written by tools/api-types.js.",
  ignoreMinAndMaxItems: true,
  unknownAny: false,
  unreachableDefinitions: true,
});
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("api.d.ts", folder), types);
