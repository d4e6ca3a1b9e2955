import { answer, askTriage, type Context } from "@ops-copilot/agent";
import { Fault, type Outcome, ShowMenuCommand, type Turn } from "@ops-copilot/schemas";
import { indexNames } from "../reading/names.ts";
import { hasRole, tokenize } from "../reading/tokens.ts";
import type { MenuTools } from "../tools.ts";
import { isAboutMenu, mayCorrect, withdrawing } from "./abstain.ts";
import { chat } from "./chat.ts";
import { runCommand } from "./command.ts";
import { isPending, recentChanges } from "./pending.ts";
import { restaurantsIn, takeRestaurants } from "./restaurant.ts";
import { openShop } from "./shop.ts";
import { noteState, type State, stateOf, unansweredMessages } from "./state.ts";
import { answerVerdict } from "./verdict.ts";
import { wording } from "./wording.ts";

const NO_NAMES = indexNames([]);
const RESTAURANTS_OFFERED = 20;

async function inShop(id: string, turn: Turn, state: State, context: Context<MenuTools>) {
  const menu = await context.tools.read_menu({ restaurant_id: id });
  return menu && openShop(menu, turn, state, context);
}

async function takeCommand(turn: Turn, command: NonNullable<Turn["command"]>, context: Context<MenuTools>) {
  const say = wording[turn.language];
  const id = ShowMenuCommand.parse(command.input).restaurant_id;
  if (!restaurantsIn(context.scope).includes(id)) return answer("refused", say.notYours(id));
  const shop = await inShop(id, turn, { edits: [] }, context);
  return shop ? runCommand(command, shop) : answer("refused", say.noMenu(id));
}

async function takeMessages(turn: Turn, state: State, context: Context<MenuTools>): Promise<Outcome> {
  const say = wording[turn.language];
  const own = restaurantsIn(context.scope);
  const read = turn.messages.map((message) => takeRestaurants(message, own));
  const named = [...new Set(read.flatMap((message) => message.named))];
  const waiting = named.length > 0 ? (state.messages ?? []) : [];
  const messages = [...waiting, ...read.map(({ text }) => text)];

  // Until the menu is read, only the vocabulary can tell what the messages are about.
  const words = () => messages.flatMap((message) => tokenize(message, NO_NAMES));
  const recent = recentChanges(turn, state).filter(isPending);
  const corrected = () => (recent.length > 0 && mayCorrect(words(), recent) ? recent : []);
  const withoutMenu = (reply: ReturnType<typeof answer>) =>
    turn.intent || isAboutMenu(words()) || corrected().length > 0 ? withdrawing(corrected(), reply, turn) : askTriage();

  const foreign = named.find((id) => !own.includes(id));
  if (foreign) return withoutMenu(answer("refused", say.notYours(foreign.slice(0, 128))));
  if (own.length === 0) return withoutMenu(answer("refused", say.noRestaurant));
  const earlier = unansweredMessages(turn).flatMap((message) => takeRestaurants(message, own).named);
  const usual = own.length === 1 ? own[0] : [state.restaurant, ...earlier].findLast((id) => id && own.includes(id));
  const id = named.length > 1 ? undefined : (named[0] ?? usual);
  if (!id) {
    const reply = withoutMenu(answer("needs_input", say.whichRestaurant(own.slice(0, RESTAURANTS_OFFERED).join(", "))));
    // A message for two restaurants may ask different things of each, so it is not kept.
    const kept = named.length > 1 ? [] : [...(state.messages ?? []), ...messages];
    if (reply.type === "answer")
      noteState(context, "Asked which restaurant.", { edits: [], asked: "restaurant", messages: kept });
    return reply;
  }
  const moved = state.restaurant !== undefined && state.restaurant !== id;
  if (moved && recent.length > 0 && hasRole(words(), "wrong", "oops", "no", "instead", "isnt")) {
    noteState(context, "Took back a change that may have been for another restaurant.", { restaurant: id, edits: [] });
    return withdrawing(recent, answer("needs_input", say.whichItemAndPrice), turn);
  }

  const known = moved ? { edits: [] } : state;
  try {
    const shop = await inShop(id, turn, known, context);
    if (!shop) return withoutMenu(answer("refused", say.noMenu(id)));
    if (named.length > 0)
      shop.decide(`The merchant named the restaurant ${id}.`, { ...known, restaurant: id, messages: undefined });
    return await chat(messages.some((text) => text.trim()) ? messages : ["menu"], turn, known, shop, context.model);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const reply = withoutMenu(answer("needs_input", say.menuDown));
    // Unless there is something to take back first, the hub recovers from the fault.
    if (reply.type === "answer" && !reply.withdraw) throw error;
    return reply;
  }
}

export function takeTurn(turn: Turn, context: Context<MenuTools>) {
  const state = stateOf(turn);
  if (turn.verified) return answerVerdict(turn.verified, state, turn.language, context);
  return turn.command ? takeCommand(turn, turn.command, context) : takeMessages(turn, state, context);
}
