import { type Edit, hasTarget, isSettled } from "../reading/edit.ts";
import { changesOf, isPending } from "./pending.ts";
import { contradicts, newPrice } from "./prices.ts";
import { describeRules, rulesIn } from "./rules.ts";
import type { Shop } from "./shop.ts";
import type { State } from "./state.ts";
import { listed, paragraphs } from "./wording.ts";

interface Question {
  text: string;
  asked: State["asked"];
}

const detail = (text: string): Question => ({ text, asked: "detail" });

function missingFrom(edit: Edit, shop: Shop): Question | undefined {
  const { say, language } = shop;
  const lacksAmount = edit.act === "price" && edit.amount === undefined;
  if (!hasTarget(edit)) return detail(lacksAmount ? say.whichItemAndPrice : say.whichItem);
  const unsettled = edit.dishes.find((dish) => !isSettled(dish));
  if (unsettled) {
    const offered = shop.itemsOf({ act: "ask", dishes: [unsettled] });
    const [only] = offered;
    if (only && offered.length === 1) return { text: say.didYouMean(shop.name(only)), asked: "choice" };
    const list = listed(offered, (item, index) => `${index + 1}. ${shop.priced(item)}`, language);
    return { text: say.whichOf(list), asked: "choice" };
  }
  if (edit.act !== "price") return undefined;
  const items = shop.itemsOf(edit);
  if (lacksAmount) return detail(edit.all ? say.byHowMuch : say.whatPrice(shop.prices(items)));
  const prices = items.map((item) => newPrice(edit, item));
  if (prices.includes("direction")) return detail(say.direction);
  return prices.includes("toOrBy") ? detail(say.toOrBy(shop.prices(items), shop.money(edit.amount ?? 0))) : undefined;
}

function summary(edits: Edit[], shop: Shop) {
  if (edits[0]?.act === "rule") return describeRules(rulesIn(edits, shop), shop);
  const lines = new Map(edits.flatMap((edit) => shop.itemsOf(edit).map((item) => [item, edit] as const)));
  return listed(
    [...lines],
    ([item, edit]) =>
      edit.act === "stock"
        ? `${shop.name(item)}: ${edit.available ? shop.say.onSale : shop.say.soldOut}`
        : `${shop.name(item)}: ${shop.money(item.price)} → ${shop.money(Number(newPrice(edit, item)))}`,
    shop.language,
  );
}

/** What must be asked before these edits can be carried out, if anything. */
export function questionAbout(edits: Edit[], shop: Shop): Question | undefined {
  const limited = edits.some(({ doubt }) => doubt === "condition") && shop.say.condition;
  for (const edit of edits) {
    const question = missingFrom(edit, shop);
    if (question) return { ...question, text: paragraphs(limited, question.text) };
  }
  const pending = new Map(
    shop.open
      .filter(isPending)
      .flatMap(changesOf)
      .map(({ item, price }) => [item, price]),
  );
  let contradiction = false;
  let unsure = edits.some(({ doubt }) => doubt);
  for (const edit of edits.filter(({ confirmed }) => !confirmed)) {
    // One price, or sold out, for the whole menu is seldom meant.
    unsure ||=
      edit.all === true &&
      (edit.act === "stock" ? !edit.available : edit.act === "price" && (edit.mode === "to" || !edit.direction));
    for (const item of edit.act === "price" ? shop.itemsOf(edit) : []) {
      const [price, waiting] = [Number(newPrice(edit, item)), pending.get(item.id)];
      contradiction ||= contradicts(edit, price, [item.price, waiting ?? item.price]);
      // "Up 5" may count from the present price or from the one that awaits approval.
      unsure ||= waiting !== undefined && waiting !== price && price !== edit.amount && !edit.all;
    }
  }
  if (!unsure && !contradiction) return undefined;
  const text = paragraphs(limited, contradiction && shop.say.contradiction, shop.say.confirm(summary(edits, shop)));
  return { text, asked: "yes" };
}
