import type { Action, PriceChange, Turn } from "@ops-copilot/schemas";
import { idsOf } from "../reading/edit.ts";
import type { State } from "./state.ts";
import { PRICE_CHANGE } from "./wording.ts";

export const changesOf = (action: Action) => (action.payload as PriceChange).changes;

export const touches = (action: Action, ids: Set<string>) => changesOf(action).some(({ item }) => ids.has(item));

/** A restaurant's price changes that are still open, oldest first. */
export const openChanges = (turn: Turn, restaurant: string | undefined) =>
  turn.open_actions
    .filter(({ kind, payload }) => kind === PRICE_CHANGE && (!restaurant || payload.restaurant_id === restaurant))
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));

export const isPending = ({ state }: Action) => state === "pending" || state === "verifying";

/** What "that" and "cancel" refer to: the action of the last request, or failing one, the conversation's latest. */
export function recentChanges(turn: Turn, { restaurant, edits }: State) {
  const open = openChanges(turn, restaurant).filter(({ conversation_id }) => conversation_id === turn.conversation_id);
  const changes = edits.filter(({ act }) => act === "price");
  if (changes.length === 0 || changes.some(({ all }) => all)) return open.slice(-1);
  const ids = new Set(changes.flatMap(idsOf));
  return open.filter((action) => touches(action, ids));
}
