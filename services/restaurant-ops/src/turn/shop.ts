import type { Context } from "@ops-copilot/agent";
import { formatMoney, type Turn } from "@ops-copilot/schemas";
import { rulesOf } from "../criteria.ts";
import type { Item, Menu } from "../menu.ts";
import type { Edit } from "../reading/edit.ts";
import { openChanges, recentChanges } from "./pending.ts";
import { noteState, type State } from "./state.ts";
import { listed, nameOf, wording } from "./wording.ts";

const ITEMS_NOTED = 10;

/** One restaurant, as one turn sees it. */
export function openShop(menu: Menu, turn: Turn, state: State, context: Pick<Context, "note">) {
  const { language } = turn;
  const restaurant = menu.restaurantId;
  const items = new Map(menu.items.map((item) => [item.id, item]));
  const say = wording[language];
  const name = (item: Item) => nameOf(item, language);
  const money = (satang: number) => formatMoney(satang, language);
  const priced = (item: Item) => `${name(item)}: ${money(item.price)}${item.available ? "" : ` (${say.soldOut})`}`;
  return {
    restaurant,
    language,
    items,
    say,
    name,
    money,
    priced,
    rules: rulesOf(turn.memory, restaurant),
    open: openChanges(turn, restaurant),
    recent: recentChanges(turn, { ...state, restaurant }),
    prices: (some: Item[], most?: number) => listed(some, priced, language, most),
    itemsOf({ all, except, dishes }: Edit) {
      if (!all) return dishes.flatMap(({ ids }) => ids.flatMap((id) => items.get(id) ?? []));
      const spared = new Set(except);
      return menu.items.filter(({ id }) => !spared.has(id));
    },
    /** Keeps a decision, and the items that it concerns, for the next turn or the next owner. */
    decide(decision: string, next: Partial<State> = {}, concerned: Item[] = []) {
      const noted = concerned.slice(0, ITEMS_NOTED).map((item) => listing(item, name(item).slice(0, 80)));
      if (noted.length > 0)
        context.note({ type: "tool_result", text: "read_menu", data: { restaurant_id: restaurant, items: noted } });
      noteState(context, decision, { restaurant, edits: [], ...next });
    },
  };
}
export type Shop = ReturnType<typeof openShop>;

export const listing = ({ id, price, available }: Item, name: string) => ({ item: id, name, price, available });
