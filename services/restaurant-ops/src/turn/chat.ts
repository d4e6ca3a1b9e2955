import { answer, askTriage, type Model } from "@ops-copilot/agent";
import { fallbackAnswer } from "@ops-copilot/language";
import { type Outcome, restaurantOpsManifest, type Turn } from "@ops-copilot/schemas";
import { hasTarget } from "../reading/edit.ts";
import type { Clause } from "../reading/grammar.ts";
import { indexNames, type Names } from "../reading/names.ts";
import { parse } from "../reading/parse.ts";
import { tokenizeRequest } from "../reading/reasons.ts";
import { hasRole, type Token } from "../reading/tokens.ts";
import { abstain, isAboutMenu, isUnexplained, mayCorrect, withdrawing } from "./abstain.ts";
import { act } from "./act.ts";
import { consult } from "./consult.ts";
import { createDraft } from "./draft.ts";
import { isPending } from "./pending.ts";
import { questionAbout } from "./questions.ts";
import type { Shop } from "./shop.ts";
import { type State, spokeLast, unansweredMessages } from "./state.ts";
import { describeActions, paragraphs } from "./wording.ts";

function draftOf(messages: Clause[][], state: State, shop: Shop) {
  const { draft, read } = createDraft(state, (id) => shop.items.get(id)?.available ?? true);
  for (const clauses of messages) read(clauses);
  return draft;
}

/** What was said before the handoff fills the gaps of what is said now, but is never carried out by itself. */
function withEarlierMessages(state: State, turn: Turn, names: Names, shop: Shop): State {
  if (state.edits.length > 0) return state;
  const earlier = unansweredMessages(turn).map((message) => parse(tokenizeRequest(message, names)));
  const read = earlier.slice(earlier.lastIndexOf(undefined) + 1) as Clause[][];
  const { edits } = draftOf(read, state, shop);
  return edits.length > 0 ? { ...state, edits, asked: "detail" } : state;
}

const SMALLEST_ORDER_NUMBER = 1000 * 100;

/** A number alone is a price only where one is expected, and only if it could be one. */
function isStrayNumber(tokens: Token[], [clause, ...others]: Clause[], state: State, shop: Shop) {
  if (!clause?.bare || others.length > 0 || clause.corrects || hasRole(tokens, "baht")) return false;
  // A run of fives is laughter in Thai.
  if (!state.asked && tokens.some(({ text }) => /^5{3,}$/.test(text))) return true;
  const prices = state.edits.flatMap(shop.itemsOf).map(({ price }) => price);
  const amount = clause.amount ?? 0;
  return state.edits.length === 0 || (amount >= SMALLEST_ORDER_NUMBER && prices.every((price) => amount > 5 * price));
}

export async function chat(messages: string[], turn: Turn, known: State, shop: Shop, model?: Model): Promise<Outcome> {
  const names = indexNames([...shop.items.values()]);
  // An item may have left the menu since the last turn.
  const stale = known.edits.some(({ dishes }) => dishes.some(({ ids }) => ids.some((id) => !shop.items.has(id))));
  const state = withEarlierMessages(stale ? { edits: [] } : known, turn, names, shop);
  const fragments = messages.map((message) => tokenizeRequest(message, names));
  const tokens = fragments.flat();
  const parsed = fragments.map(parse);
  const stray = isStrayNumber(
    tokens,
    parsed.flatMap((clauses) => clauses ?? []),
    state,
    shop,
  );

  const pending = shop.recent.filter(isPending);
  const doubtful = () => pending.length > 0 && isUnexplained(messages.join("\n"), tokens);
  const saysNothing = parsed.flat().length === 0 && !hasRole(tokens, "thanks", "hello");

  if (stray || parsed.includes(undefined) || (saysNothing && doubtful())) {
    const correcting = !stray && pending.length > 0 && fragments.some((words) => mayCorrect(words, pending));
    // With no model, triage might take second thoughts for a complaint, and leave the price open to approval.
    if (!correcting && !turn.intent && (model || !doubtful())) return askTriage();
    // Triage has already shown an unknown message to the model, though without the menu or the open proposal.
    const isOurs = Object.hasOwn(restaurantOpsManifest.intents, turn.intent ?? "");
    const mayBeOurs = turn.intent === "unknown" && (pending.length > 0 || isAboutMenu(tokens));
    const read =
      model && (correcting || isOurs || mayBeOurs) && (await consult(messages, turn, correcting, shop, model));
    // A handoff would leave a price that may have been taken back open to approval.
    if (read && !(correcting && read.type === "handoff")) return read;
    if (correcting || doubtful()) {
      shop.decide("Took back the pending change, as the message may correct it.", { edits: state.edits });
      const text = paragraphs(hasRole(tokens, "condition") && shop.say.condition, shop.say.whatInstead);
      return withdrawing(pending, answer("needs_input", text), turn);
    }
    const reminder = pending.length > 0 && shop.say.awaiting(describeActions(pending, shop.language));
    if (reminder && hasRole(tokens, "status") && !hasRole(tokens, "amount")) return answer("answered", reminder);
    const reply = abstain(tokens, turn, shop);
    return { ...reply, text: paragraphs(reply.text, reminder) };
  }

  const draft = draftOf(parsed as Clause[][], state, shop);
  // With no price to take back, "cancel it" is about what another agent has just said.
  if (draft.reply === "declined" && shop.open.length === 0 && !turn.intent && !spokeLast(turn)) return askTriage();
  if (draft.edits.length > 0 || draft.reply || draft.dropped.size > 0) {
    for (const edit of draft.edits) {
      if (edit.act === "forget" && !hasTarget(edit) && shop.rules.length <= 1) edit.all = true;
    }
    return act(draft, shop);
  }
  const question =
    state.asked && state.asked !== "rest" && !hasRole(tokens, "thanks") && questionAbout(known.edits, shop);
  if (question) {
    shop.decide("Asked again.", known);
    return answer("needs_input", question.text);
  }
  if (hasRole(tokens, "hello", "thanks", "yes")) {
    return fallbackAnswer(hasRole(tokens, "hello") ? "greeting" : "thanks", turn.language, turn.actor.kind);
  }
  return turn.intent ? fallbackAnswer(turn.intent, turn.language, turn.actor.kind) : askTriage();
}
