import { answer } from "@ops-copilot/agent";
import { limits } from "@ops-copilot/schemas";
import { backendCriteria, criteriaFor, type PriceRule } from "../criteria.ts";
import type { Item } from "../menu.ts";
import type { Edit } from "../reading/edit.ts";
import { rangeOf } from "./prices.ts";
import type { Shop } from "./shop.ts";
import { listed, paragraphs } from "./wording.ts";

const keyOf = ({ item, bound }: PriceRule) => `price:${bound}:${item}`;
const addressOf = (rule: PriceRule, { restaurant }: Shop) => ({
  subject: `restaurant:${restaurant}`,
  key: keyOf(rule),
});

const RULES_SHOWN = 50;

export function describeRules(rules: PriceRule[], { items, name, money, say, language }: Shop) {
  const describe = ({ item, bound, price }: PriceRule) => {
    const found = items.get(item);
    return say.rule[bound](found ? name(found) : item, money(price));
  };
  return listed(rules, describe, language, RULES_SHOWN);
}

export const rulesIn = (edits: Edit[], shop: Shop) =>
  edits.flatMap((edit) =>
    shop.itemsOf(edit).map(({ id }): PriceRule => ({ item: id, bound: edit.bound ?? "min", price: edit.amount ?? 0 })),
  );

function caveat({ bound, price }: PriceRule, item: Item, all: PriceRule[], { say, name, money }: Shop) {
  const isOutside = (value: number, limit: number) => (bound === "min" ? value < limit : value > limit);
  const own = rangeOf(backendCriteria(item))[bound];
  const { min, max } = rangeOf(criteriaFor(item, all));
  if (isOutside(price, own) || price === own) return say.noEffect(name(item), money(own));
  if (min > max) return say.noRoom(name(item));
  return isOutside(item.price, price) && say.breaksRule(name(item), money(item.price));
}

export function rememberRules(edits: Edit[], shop: Shop) {
  const byKey = (rules: PriceRule[]) => [...new Map(rules.map((rule) => [keyOf(rule), rule])).values()];
  const stated = byKey(rulesIn(edits, shop));
  const all = byKey([...shop.rules, ...stated]);
  if (all.length > limits.factsPerSubject) return answer("refused", shop.say.tooMany(limits.factsPerSubject));
  if (stated.some(({ price }) => price <= 0)) return answer("needs_input", shop.say.unclear);
  const caveats = stated.flatMap((rule) => caveat(rule, shop.items.get(rule.item) as Item, all, shop) || []);
  shop.decide("Remembered a price rule.", { edits });
  const text = paragraphs(shop.say.remembered(describeRules(stated, shop)), listed(caveats, String, shop.language));
  return answer("answered", text, { remember: stated.map((rule) => ({ ...addressOf(rule, shop), value: rule })) });
}

export function forgetRules(edits: Edit[], shop: Shop) {
  const covers = (edit: Edit, { item, bound }: PriceRule) =>
    (edit.bound ?? bound) === bound &&
    (edit.all ? !edit.except?.includes(item) : edit.dishes.some(({ ids }) => ids.includes(item)));
  const rules = shop.rules.filter((rule) => edits.some((edit) => covers(edit, rule)));
  shop.decide(`Forgot ${rules.length} price rules.`);
  if (rules.length === 0) return answer("answered", shop.say.noRules);
  const forget = rules.map((rule) => addressOf(rule, shop));
  return answer("answered", shop.say.forgotten(describeRules(rules, shop)), { forget });
}

export const listRules = (shop: Shop) =>
  answer("answered", shop.rules.length > 0 ? shop.say.rules(describeRules(shop.rules, shop)) : shop.say.noRules);
