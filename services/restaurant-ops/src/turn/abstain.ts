import { answer } from "@ops-copilot/agent";
import { fallbackAnswer, isAside } from "@ops-copilot/language";
import type { Action, Answer, Turn } from "@ops-copilot/schemas";
import { hasRole, isEnglish, type Role, type Token } from "../reading/tokens.ts";
import { changesOf, isPending } from "./pending.ts";
import type { Shop } from "./shop.ts";
import { describeActions, paragraphs, wording } from "./wording.ts";

const CHANGING: Role[] = ["set", "up", "down", "price", "percent", "baht"];
const OF_THE_MENU: Role[] = [...CHANGING, "dish", "menu", "soldOut", "onSale", "rule"];

/** Whether the words are plainly about a menu, and so not worth showing to triage. */
export const isAboutMenu = (tokens: Token[]) => hasRole(tokens, ...OF_THE_MENU) && !hasRole(tokens, "elsewhere");

function sentencesOf(tokens: Token[]) {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    if (["stop", "comma", "and", "may"].includes(token.role)) sentences.push([]);
    else sentences.at(-1)?.push(token);
  }
  return sentences;
}

/** "Don't cancel". */
const isAffirming = (tokens: Token[]) =>
  tokens.some(({ role }, at) => role === "cancel" && tokens[at - 1]?.role === "not");

/** Whether a message that was not fully read may be taking back or correcting these actions. */
export function mayCorrect(message: Token[], actions: Action[]) {
  // "Cancel order 4821" is about the order.
  const elsewhere = hasRole(message, "elsewhere");
  const tokens = elsewhere
    ? sentencesOf(message)
        .filter((words) => !hasRole(words, "elsewhere"))
        .flat()
    : message;
  const has = (...roles: Role[]) => hasRole(tokens, ...roles);
  const items = new Set(actions.flatMap(changesOf).map(({ item }) => item));
  const named = tokens.some(({ ids }) => ids?.some((id) => items.has(id)));
  if (isAffirming(tokens) && !has("amount")) return false;
  if (has("cancel", "keep", "wrong", "instead", "remove")) return true;
  if (named && has(...CHANGING, "amount", "not", "isnt", "no", "oops", "condition", "maybe")) return true;
  // "Nobody will order at that price" names no order.
  if (elsewhere)
    return (
      !hasRole(message, "amount") &&
      hasRole(message, "price", "up", "down") &&
      !hasRole(message, "show", "question", "may")
    );
  if (has("oops", "back") || ["no", "not", "isnt", "sorry"].includes(tokens[0]?.role ?? "")) return true;
  if (has("dish") && !named) return false;
  if (has("not", "isnt", "no") && has(...CHANGING, "it", "please", "status")) return true;
  // "My partner says don't", "kill that".
  const last = tokens.findLast(({ role }) => role !== "filler" && role !== "please" && role !== "already")?.role;
  const pointsBack = last === "it" || tokens.some(({ text }) => text === "that" || text === "เมื่อกี้");
  if (last === "not" || last === "no" || (pointsBack && !hasRole(message, "show", "question", "may", "thanks")))
    return true;
  if (has("condition", "except")) return !hasRole(message, "show", "question", "may");
  // "Change green curry to 95" is a request of its own, for a dish that is not on the menu.
  const shape = tokens.filter(({ role }) =>
    ["set", "up", "down", "unknown", "it", "to", "by", "amount"].includes(role),
  );
  const unknownAt = shape.findIndex(({ role }) => role === "unknown");
  const newRequest =
    unknownAt > 0 && !has("it") && hasRole(shape.slice(unknownAt), "to", "by") && shape.at(-1)?.role === "amount";
  return has("amount") && !newRequest;
}

/** Whether a message might be second thoughts in unknown words: it is no aside, and no request of its own. */
export const isUnexplained = (text: string, tokens: Token[]) =>
  !isAside(text) && !hasRole(tokens, "elsewhere", "amount", "soldOut", "onSale") && !isAffirming(tokens);

/** Takes back what may be being corrected, so that it cannot be approved while we ask. */
export function withdrawing(actions: Action[], reply: Answer, { language }: Turn): Answer {
  const pending = actions.filter(isPending);
  if (pending.length === 0) return reply;
  const text = paragraphs(wording[language].withdrawn(describeActions(pending, language)), reply.text);
  return { ...reply, text, withdraw: pending.map(({ id }) => id) };
}

const LONGEST_QUOTE = 60;

/** The stretch of the message from its first unknown word to its last. */
function unknownWords(tokens: Token[]) {
  const isUnknown = ({ role }: Token) => role === "unknown";
  const stretch = tokens.slice(tokens.findIndex(isUnknown), tokens.findLastIndex(isUnknown) + 1);
  const words = stretch.map((token) => (token.spaced || isEnglish(token) ? ` ${token.text}` : token.text));
  return [...words.join("").trim()].slice(0, LONGEST_QUOTE).join("");
}

/** The workflow could not account for the whole message, and triage has no other owner for it. */
export function abstain(tokens: Token[], turn: Turn, shop: Shop): Answer {
  const { say } = shop;
  if (!hasRole(tokens, ...OF_THE_MENU)) return fallbackAnswer(turn.intent, turn.language, turn.actor.kind);
  let reason = hasRole(tokens, "unknown") ? say.notUnderstood(unknownWords(tokens)) : say.unclear;
  if (hasRole(tokens, "maybe")) reason = say.notDecided;
  const [first] = shop.items.values();
  const item = shop.items.get(tokens.find(({ sure }) => sure)?.ids?.[0] ?? "") ?? first;
  const example =
    item &&
    (hasRole(tokens, "soldOut", "onSale") ? say.stockExample : say.example)(shop.name(item), shop.money(item.price));
  return answer("needs_input", paragraphs(reason, hasRole(tokens, "condition") && say.condition, example));
}
