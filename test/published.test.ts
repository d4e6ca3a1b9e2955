import { readdirSync, readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";
import { publishedDocuments } from "@ops-copilot/cli";
import { createCatalogue } from "@ops-copilot/schemas";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";

const folder = new URL("../schemas/published/", import.meta.url);
const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
const committed = Object.fromEntries(
  names.map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), "utf8"))]),
);
const ajv = addFormats(new Ajv2020({ strictRequired: false, strictTypes: false }));

test("the committed documents are current (pnpm generate renews them)", () => {
  expect(committed).toEqual(JSON.parse(JSON.stringify(publishedDocuments(createCatalogue()))));
});

test("the AsyncAPI document is valid", async () => {
  const { diagnostics, document } = await new Parser().parse(committed["asyncapi.json"]);
  expect(diagnostics.filter(({ severity }) => severity === 0)).toEqual([]);
  expect(document?.channels().all()).toHaveLength(9);
});

test.each(["openapi.json", "orders-port.openapi.json", "menus-port.openapi.json"])("%s is valid", async (name) => {
  expect(await new Validator().validate(structuredClone(committed[name]))).toEqual({ valid: true });
});

test("every JSON Schema compiles, and the request's takes what the hub takes", () => {
  for (const name of names.filter((file) => file.startsWith("json-schema"))) ajv.compile(committed[name]);
  const isRequest = ajv.compile(committed["json-schema/request.json"]);
  const bare = { id: "1", conversation_id: "chat", actor: { kind: "customer", id: "c-1" } };
  expect(
    [{ ...bare, text: "สวัสดี", extra: 1 }, bare, { ...bare, text: "hi", id: "a b" }].map((one) => isRequest(one)),
  ).toEqual([true, false, false]);
});
