import { answer } from "@ops-copilot/agent";
import { type Action, type Answer, limits, type Outcome } from "@ops-copilot/schemas";
import { criteriaFor } from "../criteria.ts";
import type { Item } from "../menu.ts";
import { type Edit, idsOf, priceEdit } from "../reading/edit.ts";
import type { Draft } from "./draft.ts";
import { isPending, touches } from "./pending.ts";
import { isRounded, newPrice, wouldPass } from "./prices.ts";
import { questionAbout } from "./questions.ts";
import { forgetRules, listRules, rememberRules } from "./rules.ts";
import { listing, type Shop } from "./shop.ts";
import { keptFrom, takeBack } from "./take-back.ts";
import { describeActions, listed, PRICE_CHANGE, paragraphs } from "./wording.ts";

const MENU_LINES = 60;

export function showMenu(shop: Shop, items = [...shop.items.values()]) {
  const data = { restaurant_id: shop.restaurant, items: items.map((item) => listing(item, shop.name(item))) };
  const text = shop.prices(items, MENU_LINES) || shop.say.emptyMenu;
  return answer("answered", text, { results: [{ capability: "menu.show", data }] });
}

function awaiting(actions: Action[], { say, language }: Shop) {
  const pending = actions.filter(isPending);
  return pending.length > 0 && say.awaiting(describeActions(pending, language));
}

/** The value that each item ends with. A later edit corrects an earlier one. */
function valuesOf<T>(edits: Edit[], shop: Shop, read: (edit: Edit, item: Item) => T) {
  return new Map(edits.flatMap((edit) => shop.itemsOf(edit).map((item) => [item, read(edit, item)] as const)));
}

function pricesOf(edits: Edit[], shop: Shop) {
  const prices = new Map<Item, number>();
  for (const [item, edit] of valuesOf(edits, shop, (edit) => edit)) {
    const price = Number(newPrice(edit, item));
    if (!edit.passingOnly || wouldPass(price, criteriaFor(item, shop.rules))) prices.set(item, price);
  }
  return prices;
}

function propose(kind: string, lines: [Item, object][], shop: Shop, withdraw: string[]): Outcome {
  if (lines.length > limits.linesPerAction) {
    return answer("refused", shop.say.tooMany(limits.linesPerAction));
  }
  const proposal = {
    kind,
    payload: { restaurant_id: shop.restaurant, changes: lines.map(([{ id }, line]) => ({ item: id, ...line })) },
    criteria: lines.map(([item]) => (kind === PRICE_CHANGE ? criteriaFor(item, shop.rules) : [])),
    display: lines.map(([item]) => shop.name(item)),
  };
  return { type: "propose", proposal, ...(withdraw.length > 0 && { withdraw }) };
}

function withoutChange({ reply, edits, withdraw, dropped }: Draft, shop: Shop, left: Action[], remark: string): Answer {
  const [{ act } = { act: undefined }] = edits;
  if (act === "rule") return rememberRules(edits, shop);
  if (act === "forget") return forgetRules(edits, shop);
  if (act === "ask") {
    const items = [...valuesOf(edits, shop, () => true).keys()];
    shop.decide("Showed the present price.", { edits }, items);
    const shown = showMenu(shop, items);
    const ids = new Set(items.map(({ id }) => id));
    return {
      ...shown,
      text: paragraphs(
        shown.text,
        awaiting(
          left.filter((action) => touches(action, ids)),
          shop,
        ),
      ),
    };
  }
  if (reply === "menu") return showMenu(shop);
  if (reply === "rules") return listRules(shop);
  if (reply === "status") return answer("answered", awaiting(left, shop) || shop.say.nothingPending);
  shop.decide(withdraw || dropped.size > 0 ? "Took back what was asked for." : "Changed nothing.");
  if (reply === "held") return answer("needs_input", shop.say.whatInstead);
  return answer("answered", paragraphs(!remark && shop.say.nothingChanged, awaiting(left, shop)));
}

/** Carries out a draft, or asks for what it lacks. */
export function act(draft: Draft, shop: Shop): Outcome {
  const { say } = shop;
  const acts = new Set(draft.edits.map((edit) => edit.act));
  const [kind] = acts;
  const question =
    acts.size > 1 || (draft.reply && kind && kind !== "ask")
      ? { text: say.oneKind, asked: undefined }
      : questionAbout(
          draft.edits.filter((edit) => edit.act !== "ask" || edit.dishes.length === 0),
          shop,
        );
  const prices = kind === "price" && !question ? pricesOf(draft.edits, shop) : new Map<Item, number>();
  const unchanged = [...prices.keys()].filter((item) => prices.get(item) === item.price);
  const free = [...prices.keys()].filter((item) => (prices.get(item) ?? 0) <= 0 && item.price > 0);
  for (const item of unchanged) {
    prices.delete(item);
    draft.dropped.add(item.id);
  }

  // While we ask about a dish, its earlier price must not be approved.
  const repriced = new Set(draft.edits.filter((edit) => edit.act === "price").flatMap(idsOf));
  draft.correcting ||= shop.recent.some((action) => touches(action, repriced));
  const stopped = question !== undefined || free.length > 0;
  const { ids: withdraw, rest, remark, late } = takeBack(draft, shop, stopped, [...prices.keys()]);
  const told = (reply: Answer): Answer => ({
    ...reply,
    text: paragraphs(remark, reply.text),
    ...(withdraw.length > 0 && { withdraw }),
  });
  const concerned = draft.edits.flatMap(shop.itemsOf);

  if (question) {
    const edits = question.asked ? [...keptFrom(rest, draft, shop), ...draft.edits] : [];
    shop.decide("Asked the merchant for what the request lacks.", { edits, asked: question.asked }, concerned);
    return told(answer("needs_input", question.text));
  }
  if (free.length > 0) {
    shop.decide("Refused a price of zero or less.", { edits: draft.edits }, free);
    return told(answer("refused", say.notPositive(listed(free, shop.name, shop.language).replaceAll("\n", ", "))));
  }
  if (rest.length > 0 && kind && kind !== "price") {
    shop.decide("Asked for one kind of change at a time.");
    const all = takeBack(draft, shop, true);
    return answer("needs_input", paragraphs(all.remark, say.oneKind), { withdraw });
  }
  if (kind === "stock") {
    shop.decide("Proposed a change of availability.", { edits: draft.edits }, concerned);
    const lines = [...valuesOf(draft.edits, shop, ({ available }) => ({ available }))];
    return lines.length > 0
      ? propose("menu.set_availability", lines, shop, withdraw)
      : told(answer("answered", say.nothingChanged));
  }
  for (const { item, price } of rest) {
    const kept = shop.items.get(item) as Item;
    if (!prices.has(kept)) prices.set(kept, price);
  }
  if (prices.size > 0) {
    const rounded = draft.edits.find(
      (edit) => edit.rounding || shop.itemsOf(edit).some((item) => isRounded(edit, item)),
    );
    const edits = draft.edits.length > 0 ? draft.edits : rest.map(priceEdit);
    const next = { edits, remark: paragraphs(remark, rounded && say.rounded[rounded.rounding ?? "satang"]) };
    shop.decide(`Proposed new prices for ${prices.size} items.`, next, [...prices.keys()]);
    const lines = [...prices].map(([item, price]): [Item, object] => [item, { price, old_price: item.price }]);
    return propose(PRICE_CHANGE, lines, shop, withdraw);
  }
  if (unchanged.length > 0) {
    shop.decide("The price asked for is the present one.", { edits: draft.edits }, unchanged);
    return told(answer("answered", say.unchanged(shop.prices(unchanged))));
  }
  const reply = told(
    withoutChange(
      draft,
      shop,
      shop.open.filter(({ id }) => !withdraw.includes(id)),
      remark,
    ),
  );
  return late && withdraw.length === 0 ? { ...reply, status: "refused" } : reply;
}
