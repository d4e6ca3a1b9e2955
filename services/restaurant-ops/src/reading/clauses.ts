import { hasRole, isEnglish, type Role, type Token } from "./tokens.ts";

/** Words that say nothing of what is asked. Those that set the mood of the whole message are read before they go. */
const SILENT = new Set<Role>([
  "filler",
  "only",
  "please",
  "may",
  "hello",
  "thanks",
  "already",
  "baht",
  "condition",
  "sorry",
]);
const VERBS = new Set<Role>(["set", "up", "down", "not", "isnt", "keep", "cancel", "remove", "show", "open", "price"]);
const BEFORE_A_DISH = new Set<Role>([...VERBS, "by", "menu", "soldOut", "onSale", "min", "max", "plain", "it"]);
const INTERJECTIONS = new Set<Role>(["oops", "wrong", "no"]);
const LONGEST_LEAD = 6;

/** In "not 95, 85" the first number is only there to be corrected. */
const dropDeniedAmounts = (tokens: Token[]) =>
  tokens.flatMap((token, at): Token[] => {
    const denies = (at: number) =>
      (tokens[at]?.role === "isnt" || tokens[at]?.text === "ไม่เอา") && tokens[at + 1]?.role === "amount";
    if (denies(at)) return [{ ...token, role: "instead" }];
    return denies(at - 1) ? [] : [token];
  });

/** The "one" of "the fried rice one" is no amount. */
const isPronoun = ({ text }: Token, at: number, tokens: Token[]) =>
  text === "one" &&
  tokens[at - 1]?.role === "dish" &&
  !hasRole(tokens.slice(at + 1, at + 2), "amount", "baht", "percent");

function leadsToDish(tokens: Token[], from: number) {
  const next = tokens.slice(from, from + LONGEST_LEAD).find(({ role }) => !BEFORE_A_DISH.has(role));
  return next?.role === "dish" || next?.role === "all";
}

function startsClause(tokens: Token[], at: number, seen: Set<Role>) {
  const [before, token, after] = [tokens[at - 1]?.role, tokens[at] as Token, tokens[at + 1]?.role];
  const has = (...roles: Role[]) => roles.some((role) => seen.has(role));
  const named = has("dish", "all");
  const said = has("amount", "soldOut", "onSale", "open", "keep", "cancel", "not", "isnt", "show", "question");
  const deniedDish = before === "dish" && tokens[at - 2]?.role === "isnt";
  if (["except", "round", "ceil", "floor"].includes(after ?? "")) return false;
  switch (token.role) {
    case "stop":
      return true;
    case "and":
    case "comma":
      if (before === "dish" && after === "dish") return deniedDish && token.role === "comma";
      return (named && said) || has("amount", "cancel", "rest");
    case "dish":
    case "all":
      if (before === "dish") return deniedDish;
      if (before === "except" || ((before === "and" || before === "comma") && tokens[at - 2]?.role === "dish"))
        return false;
      return named && said && !(token.role === "all" && !has("dish"));
    case "isnt":
      return named && after === "dish";
    default:
      if (INTERJECTIONS.has(token.role)) return has("amount", "soldOut", "onSale");
      if (before === "not" || before === "isnt" || seen.has("except")) return false;
      // Thai may put a verb after its dish, and then a space comes before the next one.
      return VERBS.has(token.role) && named && said && (token.spaced || !isEnglish(token)) && leadsToDish(tokens, at);
  }
}

/** Cuts a message where it turns to another dish or corrects itself. */
export function splitClauses(message: Token[]) {
  const tokens = dropDeniedAmounts(
    message.filter((token, at) => !SILENT.has(token.role) && !isPronoun(token, at, message)),
  );
  const clauses: Token[][] = [[]];
  let seen = new Set<Role>();
  for (const [at, token] of tokens.entries()) {
    if (startsClause(tokens, at, seen)) {
      clauses.push([]);
      seen = new Set();
    }
    clauses.at(-1)?.push(token);
    seen.add(token.role);
  }
  return clauses.filter((clause) => clause.some(({ role }) => role !== "stop" && role !== "comma" && role !== "and"));
}
