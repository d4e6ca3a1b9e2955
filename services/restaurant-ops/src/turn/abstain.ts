import { answer } from "@ops-copilot/agent";
import { fallbackAnswer } from "@ops-copilot/language";
import type { Action, Answer, Turn } from "@ops-copilot/schemas";
import { hasRole, isEnglish, type Role, type Token } from "../reading/tokens.ts";
import { changesOf, isPending } from "./pending.ts";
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
  const affirms = (at: number) => tokens[at - 1]?.role === "not" && tokens[at]?.role === "cancel";
  if (tokens.some((_, at) => affirms(at)) && !has("amount")) return false;
  if (has("cancel", "keep", "wrong", "instead", "remove")) return true;
  if (named && has(...CHANGING, "amount", "not", "isnt", "no", "oops", "condition", "maybe")) return true;
  if (elsewhere) return false;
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
export function abstain(tokens: Token[], turn: Turn, example: string): Answer {
  const say = wording[turn.language];
  if (!hasRole(tokens, ...OF_THE_MENU)) return fallbackAnswer(turn.intent, turn.language, turn.actor.kind);
  let reason = hasRole(tokens, "unknown") ? say.notUnderstood(unknownWords(tokens)) : say.unclear;
  if (hasRole(tokens, "maybe")) reason = say.notDecided;
  return answer("needs_input", paragraphs(reason, hasRole(tokens, "condition") && say.condition, say.example(example)));
}
