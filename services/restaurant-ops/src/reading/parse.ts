import { splitClauses } from "./clauses.ts";
import { hasTarget } from "./edit.ts";
import { type Clause, readClause } from "./grammar.ts";
import { hasRole, type Role, type Token } from "./tokens.ts";

const isChange = ({ act }: Clause) => act === "price" || act === "stock" || act === "rule";

/** What is said of the whole message, and so of each change in it. */
function inMood(clause: Clause, message: Token[]): Clause {
  const namesDish =
    clause.act === "name" || (clause.act === "price" && clause.amount === undefined && !clause.direction);
  if (namesDish && clause.dishes.length > 0 && hasRole(message, "only")) return { ...clause, act: "name", only: true };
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

/** After one of these, a number is how many and not how much. */
const COUNTERS = ["ที่", "รายการ", "เมนู", "ตัว", "อัน", "item", "items", "dish", "dishes"];
/** Each costs a pass over the menu. */
const MOST_WHOLE_MENUS = 6;

/** The clauses of a message, or undefined unless every token is accounted for. */
export function parse(message: Token[]): Clause[] | undefined {
  const countsThings = message.some(
    ({ role }, at) =>
      role === "amount" && COUNTERS.includes(message[at + 1]?.text ?? "") && message[at + 2]?.role !== "dish",
  );
  if (countsThings || message.filter(({ role }) => role === "all" || role === "except").length > MOST_WHOLE_MENUS)
    return undefined;
  const priced = message.some(({ role, text }) => role === "baht" || text === "for");
  const clauses: Clause[] = [];
  for (const tokens of splitClauses(message)) {
    const clause = readClause(tokens, priced);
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
