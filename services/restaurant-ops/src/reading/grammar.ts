import { splitClauses } from "./clauses.ts";
import { type Edit, hasTarget, isSettled } from "./edit.ts";
import { hasRole, isEnglish, type Role, type Token } from "./tokens.ts";

type Act = Edit["act"] | "retract" | "name" | "menu" | "rules" | "status" | "yes" | "no" | "hold" | "social";

export interface Clause extends Omit<Edit, "act"> {
  act: Act;
  /** `wrong` says that the last request was a mistake; `oops` only that it may have been. */
  corrects?: "wrong" | "oops";
  also?: boolean;
  /** Nothing but a number, which may pick from a list. */
  bare?: boolean;
  /** "put it back" restores a dish that is sold out, and otherwise takes back its new price. */
  back?: boolean;
}

const ANYWHERE: Role[] = [
  "stop",
  "comma",
  "and",
  "oops",
  "wrong",
  "no",
  "instead",
  "yes",
  "also",
  "menu",
  "it",
  "today",
];
const TARGET: Role[] = ["dish", "all", "except", "plain", "with", "is"];
const PRICE: Role[] = ["set", "up", "down", "to", "by", "from", "price", "amount", "percent", "back", "again"];
const ROUNDING = ["round", "ceil", "floor"] as const;
const NEGATION: Role[] = ["not", "isnt", "keep", "cancel"];
const BOUND: Role[] = ["below", "above", "min", "max"];
const STOCK: Role[] = ["soldOut", "onSale", "open", "back"];
const ORDINALS: Role[] = ["first", "second", "third"];

/** A clause is the first of these that it fits: it has a word from each of `needs`, and none beyond those and `may`. */
const FORMS: { act: Act; needs: Role[][]; may: Role[] }[] = [
  { act: "status", needs: [["status"]], may: [...TARGET, "show", "question", "set", "price"] },
  {
    act: "forget",
    needs: [
      ["cancel", "remove", "down"],
      ["rule", "min", "max"],
    ],
    may: [...TARGET, "price", "set", "to", "soldOut", "not", "amount", ...BOUND],
  },
  {
    act: "rule",
    needs: [["not", "isnt"], ["below", "above"], ["amount"]],
    may: [...TARGET, ...PRICE, "rule", "remember"],
  },
  { act: "rule", needs: [["keep"], ["below", "above"], ["amount"]], may: [...TARGET, "price", "remember"] },
  {
    act: "rule",
    needs: [["min", "max"], ["amount"]],
    may: [...TARGET, "set", "to", "price", "keep", "rule", "remember"],
  },
  { act: "rules", needs: [["rule", "min", "max", "remember"]], may: [...TARGET, "show", "question", "price", "set"] },
  { act: "ask", needs: [["show", "question"]], may: [...TARGET, ...PRICE, ...STOCK, "not", "isnt"] },
  { act: "ask", needs: [["not", "isnt"], ["soldOut"]], may: [...TARGET, "set", "to"] },
  { act: "yes", needs: [["rest"]], may: ["set", "to", "with", "cancel", "price"] },
  { act: "retract", needs: [NEGATION], may: [...TARGET, ...PRICE, "remove"] },
  { act: "stock", needs: [["soldOut"]], may: [...TARGET, "set", "to", "again"] },
  { act: "stock", needs: [["onSale", "open", "back"]], may: [...TARGET, "set", "to", "again"] },
  { act: "retract", needs: [["again"]], may: [...TARGET, "set", "price"] },
  { act: "ask", needs: [["price"]], may: TARGET },
  { act: "name", needs: [["dish", "all"]], may: [...TARGET, "to"] },
  {
    act: "price",
    needs: [["set", "up", "down", "amount", "by", ...ORDINALS]],
    may: [...TARGET, ...PRICE, ...ROUNDING],
  },
  { act: "social", needs: [], may: ["is", "to"] },
];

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

function readClause(tokens: Token[]): Clause | undefined {
  const has = (...roles: Role[]) => hasRole(tokens, ...roles);
  const form = FORMS.find(({ needs, may }) => {
    const allowed = [...ANYWHERE, ...may, ...needs.flat()];
    return needs.every((roles) => has(...roles)) && tokens.every(({ role }) => allowed.includes(role));
  });
  const [target, amounts] = [readTarget(tokens), readAmounts(tokens)];
  if (!form || !target || !amounts || (has("up") && has("down"))) return undefined;
  const ordinal = ORDINALS.findIndex((role) => has(role));
  const clause: Clause = {
    act: form.act,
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
      return { ...clause, bound };
    }
    case "retract":
      // "Don't cancel" and "don't keep it" ask for the opposite.
      return tokens.some(({ role }, at) => role === "not" && ["cancel", "keep"].includes(tokens[at + 1]?.role ?? ""))
        ? undefined
        : clause;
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
      const unsure = opening?.role === "amount" && hasTarget(target) && !has("up", "down");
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

const isChange = ({ act }: Clause) => act === "price" || act === "stock" || act === "rule";

/** What is said of the whole message, and so of each change in it. */
function inMood(clause: Clause, message: Token[]): Clause {
  if (!isChange(clause)) return clause;
  const has = (...roles: Role[]) => hasRole(message, ...roles);
  if (has("condition") || (has("today") && clause.act !== "stock")) return { ...clause, doubt: "condition" };
  if (has("may") && !(has("please") && has("set", "up", "down", "to", "open"))) {
    return hasTarget(clause) && !has("set", "up", "down", "to", "open")
      ? { ...clause, act: "ask" }
      : { ...clause, doubt: "unsure" };
  }
  const reported = clause.act === "price" && message.findLast(({ role }) => role !== "filler")?.role === "already";
  return reported || has("question") ? { ...clause, doubt: "unsure" } : clause;
}

/** The clauses of a message, or undefined unless every token is accounted for. */
export function parse(message: Token[]): Clause[] | undefined {
  const clauses: Clause[] = [];
  for (const tokens of splitClauses(message)) {
    const clause = readClause(tokens);
    if (!clause) return undefined;
    const before = clauses.at(-1);
    if (before && isChange(before) && (clause.act === "hold" || clause.act === "no")) {
      // "85, I mean" corrects what came before it; "pad thai 90, wait" hesitates.
      clauses[clauses.length - 1] = { ...before, corrects: "oops", ...(hasTarget(before) && { doubt: "unsure" }) };
    } else if (before?.act === "hold" || before?.act === "no") {
      clauses[clauses.length - 1] = {
        ...clause,
        corrects: before.corrects === "wrong" ? "wrong" : (clause.corrects ?? "oops"),
      };
    } else if (before?.act === "price" && before.amount !== undefined && clause.act === "price") {
      if (!hasTarget(clause) && !clause.corrects) return undefined;
      // "Raise this by 10 and that by 5": one verb serves both.
      const shared = hasTarget(clause) && !hasRole(tokens, "set", "up", "down", "to");
      const verb = before.mode === "to" && !clause.mode ? { mode: before.mode } : { direction: before.direction };
      clauses.push(shared ? { ...clause, ...verb } : clause);
    } else if (clause.act !== "social" && !(clause.act === "yes" && before)) clauses.push(clause);
  }
  // In "don't put this to 90 and that to 70" there is no telling how far the "don't" reaches.
  const deniesAmount = clauses.some((clause) => clause.act === "retract" && clause.amount !== undefined);
  const keeps = hasRole(message, "keep") && !hasRole(message, "not", "cancel");
  if (deniesAmount && !keeps && clauses.some((clause) => isChange(clause) && hasTarget(clause))) return undefined;
  if (clauses.length === 0 && hasRole(message, "condition")) return undefined;
  return clauses.map((clause) => inMood(clause, message));
}
