import type { Edit } from "./edit.ts";
import { hasRole, type Role, type Token } from "./tokens.ts";

export type Act = Edit["act"] | "retract" | "name" | "menu" | "rules" | "status" | "yes" | "no" | "hold" | "social";

export const ANYWHERE: Role[] = [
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
const PRICE: Role[] = ["set", "up", "down", "to", "by", "from", "price", "amount", "percent", "back", "usual"];
export const ROUNDING = ["round", "ceil", "floor"] as const;
const NEGATION: Role[] = ["not", "isnt", "keep", "cancel"];
const BOUND: Role[] = ["below", "above", "min", "max"];
const STOCK: Role[] = ["soldOut", "onSale", "open", "back"];
export const ORDINALS: Role[] = ["first", "second", "third"];

/** A clause is the first of these that it fits: it has a word from each of `needs`, and none beyond those and `may`. */
const FORMS: { act: Act; needs: Role[][]; may: Role[] }[] = [
  { act: "status", needs: [["status"]], may: [...TARGET, "show", "question", "set", "price"] },
  {
    act: "forget",
    needs: [
      ["cancel", "remove"],
      ["rule", "min", "max"],
    ],
    may: [...TARGET, "price", "not", "amount", ...BOUND],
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
    may: [...TARGET, "set", "up", "down", "to", "price", "keep", "rule", "remember"],
  },
  { act: "rules", needs: [["rule", "min", "max", "remember"]], may: [...TARGET, "show", "question", "price", "set"] },
  { act: "ask", needs: [["show", "question"]], may: [...TARGET, ...PRICE, ...STOCK, "not", "isnt"] },
  { act: "ask", needs: [["not", "isnt"], ["soldOut"]], may: [...TARGET, "set", "to"] },
  { act: "yes", needs: [["rest"]], may: ["set", "to", "with", "cancel", "price"] },
  { act: "retract", needs: [NEGATION], may: [...TARGET, ...PRICE, "remove"] },
  { act: "stock", needs: [["soldOut"]], may: [...TARGET, "set", "to", "usual"] },
  { act: "stock", needs: [["onSale", "open", "back"]], may: [...TARGET, "set", "to", "usual"] },
  { act: "retract", needs: [["usual"]], may: [...TARGET, "set", "price"] },
  // "The current price is fine."
  { act: "retract", needs: [["price"], ["is"], ["yes"]], may: TARGET },
  { act: "ask", needs: [["price"]], may: TARGET },
  { act: "name", needs: [["dish", "all"]], may: [...TARGET, "to"] },
  {
    act: "price",
    needs: [["set", "up", "down", "amount", "by", ...ORDINALS]],
    may: [...TARGET, ...PRICE, ...ROUNDING],
  },
  { act: "social", needs: [], may: ["is", "to"] },
];

export const actOf = (tokens: Token[]) =>
  FORMS.find(({ needs, may }) => {
    const allowed = [...ANYWHERE, ...may, ...needs.flat()];
    return needs.every((roles) => hasRole(tokens, ...roles)) && tokens.every(({ role }) => allowed.includes(role));
  })?.act;
