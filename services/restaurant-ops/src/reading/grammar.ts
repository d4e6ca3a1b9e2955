import { type Edit, hasTarget, isSettled } from "./edit.ts";
import { type Act, ANYWHERE, actOf, ORDINALS, ROUNDING } from "./forms.ts";
import { hasRole, isEnglish, type Role, type Token } from "./tokens.ts";

export interface Clause extends Omit<Edit, "act"> {
  act: Act;
  /** `wrong` says that the last request was a mistake; `oops` only that it may have been. */
  corrects?: "wrong" | "oops";
  also?: boolean;
  only?: boolean;
  /** Nothing but a number, which may pick from a list. */
  bare?: boolean;
  /** "put it back" restores a dish that is sold out, and otherwise takes back its new price. */
  back?: boolean;
}

/** Undefined if a number is left over, or could be two things. */
function readAmounts(clause: Token[]): Partial<Edit> | undefined {
  const tokens = clause.filter(({ role }) => ["amount", "to", "from", "dish", "all", "percent"].includes(role));
  const read: Partial<Edit> = {};
  for (const [at, { role, value }] of tokens.entries()) {
    const [before, after] = [tokens[at - 1]?.role, tokens[at + 1]?.role];
    if (role === "from" && after !== "amount") return undefined;
    if (role !== "amount") continue;
    const old = before === "from" || (after === "to" && tokens[at + 2]?.role === "amount");
    if (read[old ? "from" : "amount"] !== undefined) return undefined;
    read[old ? "from" : "amount"] = value;
    if (!old && before === "to") read.mode = "to";
  }
  const [by, percent] = [hasRole(clause, "by"), hasRole(clause, "percent")];
  if (read.mode === "to" && (by || percent)) return undefined;
  return { ...read, ...(percent && { percent }), ...((by || percent) && { mode: "by" }) };
}

function readTarget(tokens: Token[]): Pick<Edit, "dishes" | "all" | "except"> | undefined {
  const exceptAt = tokens.findIndex(({ role }) => role === "except");
  const dishes = [];
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (token.role === "plain" && before?.role !== "dish" && after?.role !== "dish") return undefined;
    if (token.role !== "dish") continue;
    // Two names run together are a third dish, which is not on the menu. In Thai, a space makes them a list.
    if (before?.role === "dish" && (!token.spaced || isEnglish(token) || !token.sure)) return undefined;
    if ((before?.role === "with" && tokens[at - 2]?.role === "dish") || at < exceptAt) return undefined;
    dishes.push({ ids: token.ids ?? [], sure: token.sure ?? false });
  }
  const all = hasRole(tokens, "all");
  if (exceptAt >= 0) {
    return dishes.length > 0 && dishes.every(isSettled)
      ? { dishes: [], all: true, except: dishes.flatMap(({ ids }) => ids) }
      : undefined;
  }
  return all && dishes.length > 0 ? undefined : { dishes, ...(all && { all }) };
}

function readBound(tokens: Token[]) {
  const [floor, ceiling] = hasRole(tokens, "keep") ? (["above", "below"] as const) : (["below", "above"] as const);
  const [min, max] = [hasRole(tokens, "min", floor), hasRole(tokens, "max", ceiling)];
  return min === max ? undefined : min ? "min" : "max";
}

/** `priced` says that the message marks its numbers as money. */
export function readClause(tokens: Token[], priced: boolean): Clause | undefined {
  const has = (...roles: Role[]) => hasRole(tokens, ...roles);
  const act = actOf(tokens);
  const [target, amounts] = [readTarget(tokens), readAmounts(tokens)];
  if (!act || !target || !amounts || (has("up") && has("down"))) return undefined;
  // "Don't cancel" and "don't keep it" ask for the opposite.
  if (
    tokens.some(({ role }, at) => role === "not" && hasRole(tokens.slice(at + 1, at + 2), "cancel", "keep", "remove"))
  ) {
    return undefined;
  }
  const ordinal = ORDINALS.findIndex((role) => has(role));
  const clause: Clause = {
    act,
    ...target,
    ...amounts,
    ...(has("up", "down") && { direction: has("up") ? "up" : "down" }),
    ...(has("oops", "no", "wrong", "instead") && { corrects: has("wrong", "instead") ? "wrong" : "oops" }),
    ...(has("also") && { also: true }),
  };
  const opening = tokens.find(({ role }) => !ANYWHERE.includes(role));
  const asked = opening?.role === "is" && isEnglish(opening) && /^(is|are)$/.test(opening.text);
  const hasVerb = has("set", "up", "down", "to");
  const listing = has("menu", "all", "price") && target.dishes.length === 0 && !has("it");

  switch (clause.act) {
    case "rule":
    case "forget": {
      const bound = readBound(tokens);
      if (clause.act === "rule" && (!bound || has("by", "percent", "from"))) return undefined;
      // "Raise it at least 10" is no rule.
      if (has("min", "max") && has("up", "down") && clause.mode !== "to") return undefined;
      return { ...clause, bound };
    }
    case "stock":
      if (has("open") && target.dishes.length === 0 && has("menu")) return { ...clause, act: "menu" };
      if (asked) return { ...clause, act: "ask" };
      return { ...clause, available: !has("soldOut"), back: !has("soldOut", "onSale", "open") };
    case "ask":
      if (listing || (!hasTarget(target) && has("soldOut"))) return { ...clause, act: "menu" };
      return hasTarget(target) || has("it") || (has("show") && has("is")) ? clause : undefined;
    case "name":
      return asked ? { ...clause, act: "ask" } : clause;
    case "price": {
      if (ordinal >= 0)
        return has("amount", "dish") ? undefined : { ...clause, amount: (ordinal + 1) * 100, bare: true };
      if (asked || (has("is") && has("amount") && !hasVerb && !clause.corrects)) return { ...clause, act: "ask" };
      if (tokens.every(({ role }) => role === "set" || role === "yes") && has("yes")) return { ...clause, act: "yes" };
      // "86 the pad thai", "2 fried rice": a number before its dish is seldom a price.
      const unsure = opening?.role === "amount" && hasTarget(target) && !has("up", "down") && !priced;
      const bare = !hasTarget(target) && !hasVerb && !has("by", "percent", "price");
      const rounding = ROUNDING.find((role) => has(role));
      return { ...clause, ...(rounding && { rounding }), ...(bare && { bare }), ...(unsure && { doubt: "unsure" }) };
    }
    case "social":
      if (has("no")) return { ...clause, act: "no" };
      return { ...clause, act: clause.corrects ? "hold" : has("menu") ? "menu" : has("yes") ? "yes" : "social" };
    default:
      return clause;
  }
}
