import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { readYamlFile } from "./yaml-file.ts";

const folder = mkdtempSync(join(tmpdir(), "yaml-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string) {
  writeFileSync(join(folder, "file"), `# A heading\n${text}\n`);
  return readYamlFile("OPS_FILE", join(folder, "file"), z.unknown());
}

test.each([
  ["en: Call 1234 and press #2 for refunds", 2],
  ["th: ออเดอร์ #4821 อยู่ไหน", 2],
  ["en: Order #{id} is on its way", 2],
  ["en: Use #FREESHIP", 2],
  ["en: Enter the code and then #", 2],
  ["en: Press # for refunds", 2],
  ["- where is order # 4821", 2],
  ["en: #1 in Bangkok", 2],
  ["- ok\n- #4821 is late", 3],
  ["title: { en: Order #1, th: x }", 2],
  ["en: Call 1234\n  and choose #2", 3],
  ["- en: Call 1234 and choose\n    #2 for refunds\n  th: x", 3],
])("a text that a # would cut is refused with its line: %j", (text, line) =>
  expect(() => read(text)).toThrow(`line ${line}: this # starts a comment`),
);

test.each([
  ["en: Hello there # a comment, see #2", { en: "Hello there" }],
  ["en: Hello ## a comment", { en: "Hello" }],
  ["- where is my order # the commonest", ["where is my order"]],
  ["max: 200 #baht", { max: 200 }],
  ['en: "Press #2" #quoted', { en: "Press #2" }],
  ["en: |\n  Press #2\n  #3 is for riders", { en: "Press #2\n#3 is for riders\n" }],
  ["en: See example.com/#fees", { en: "See example.com/#fees" }],
  ["a: #todo\n  en: x\n  #th: y\n#b: z", { a: { en: "x" } }],
  ["- x\n#- y", ["x"]],
  ["en: Note:\u00a0free", { en: "Note:\u00a0free" }],
])("comments and whole texts are read: %j", (text, value) => expect(read(text)).toEqual(value));

test.each([
  ["id:\u00a0tips\nfor: x", 2],
  ["- id: tips\n  for:\u00a0x\n  title: y", 3],
  ["answer:\u00a0\n  en: x", 2],
  ["answer:\n  en:\u00a0x\n  th:\u00a0y", 3],
])("a no-break space after a key is named: %j", (text, line) =>
  expect(() => read(text)).toThrow(`line ${line}: a no-break space`),
);
