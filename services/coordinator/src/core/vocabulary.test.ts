import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** "Order" alone is also a sequence or an instruction, so it counts only with "id", "number" and the like. */
const FOOD =
  /\b(?:food|meal|menu|dish(?:es)?|restaurant|kitchen|courier|rider|price|refund|baht|satang|eta|order (?:id|number|status|tracking))s?\b/g;

/** Names are taken apart first, so `itemPrice` and `order_id` are found too. */
const foodWordsIn = (source: string) =>
  source
    .replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, " ")
    .toLowerCase()
    .match(FOOD) ?? [];

test("a food word is found inside a name", () => {
  expect(foodWordsIn("const itemPrice = MENUS[order_id]; // in order")).toEqual(["price", "menus", "order id"]);
});

const sources = readdirSync(import.meta.dirname).filter((name) => /(?<!\.test)\.ts$/.test(name));

test.each(sources)("%s has no food words", (name) => {
  expect(foodWordsIn(readFileSync(join(import.meta.dirname, name), "utf8"))).toEqual([]);
});
