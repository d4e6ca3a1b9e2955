import { describeLines, linesOf } from "@ops-copilot/schemas";
import type { Item } from "../menu.ts";
import { priceEdit } from "../reading/edit.ts";
import type { Draft } from "./draft.ts";
import { changesOf, isPending, touches } from "./pending.ts";
import type { Shop } from "./shop.ts";
import { describeActions, paragraphs, priceKind } from "./wording.ts";

/** What a draft takes back: the actions, the lines of them that were not meant, and how to say so. */
export function takeBack(draft: Draft, shop: Shop, asking: boolean, proposed: Item[] = []) {
  const whole = new Set(
    draft.withdraw === "all" ? shop.open : draft.withdraw || (asking && draft.correcting) ? shop.recent : [],
  );
  const named = shop.open.filter((action) => whole.has(action) || touches(action, draft.dropped));
  const actions = named.filter(isPending);
  const rest = actions
    .filter((action) => !(draft.withdraw && whole.has(action)))
    .flatMap(changesOf)
    .filter(({ item }) => !draft.dropped.has(item) && shop.items.has(item));
  const kept = new Set(asking ? [] : [...rest.map(({ item }) => item), ...proposed.map(({ id }) => id)]);
  const lines = actions.flatMap((action) => linesOf(action, priceKind)).filter(({ id }) => !kept.has(id));
  const late = named.filter((action) => !isPending(action));
  const remark = paragraphs(
    lines.length > 0 && shop.say.withdrawn(describeLines(lines, priceKind, shop.language)),
    late.length > 0 && shop.say.tooLate(describeActions(late, shop.language)),
  );
  return { ids: actions.map(({ id }) => id), rest, remark, late: late.length > 0 };
}

/** The lines of a withdrawn action that come back once the question is answered: those of other requests. */
export function keptFrom(rest: { item: string; price: number }[], draft: Draft, shop: Shop) {
  const asked = new Set(draft.edits.flatMap(shop.itemsOf).map(({ id }) => id));
  return rest.filter(({ item }) => !asked.has(item)).map(priceEdit);
}
