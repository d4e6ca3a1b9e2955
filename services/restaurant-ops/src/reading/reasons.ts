import { normalize } from "@ops-copilot/language";
import type { Names } from "./names.ts";
import { hasRole, type Role, type Token, tokenize } from "./tokens.ts";

const BREAK =
  /(?<=[,.;!] |\n| - )|(?<=[ก-๛\d] )(?=[ก-๛])|(?<=[ก-๛] )(?=[a-z])|(?=\b(?:because|since|due to|so(?= (?:please|pls|i|we|let|can|could)\b))\b|เพราะ|เนื่องจาก|เลย(?:ขอ|อยาก|จะ|ต้อง)|จึง)/;
const BECAUSE = /^(?:because|due to|เพราะ|เนื่องจาก)/;
const THEREFORE = /^(?:so\b|เลย|จึง|ดังนั้น)/;
const COSTS =
  /\b(?:expensive|pric(?:e?y|ier)|costs?|costly|suppliers?|rent|inflation|margins?|(?:went|gone|shot|are|is) up|rose|risen|rising|doubled)\b|แพง|ต้นทุน|ขาดทุน|กำไร|.(?:ขึ้นราคา|ราคาขึ้น|ราคาลง)|^ค่า.+ขึ้น/;
/** What follows one of these may be a plan, a condition or someone else's price. */
const NO_REASON =
  /\b(?:once|whenever|while|in case|shops?|restaurants?|next door|competitors?|they|says?|said|told|suggest\w*)\b|^(?:(?:for|on|at|in|during|after|from|with)\b|สำหรับ|พอ(?!ดี)|เมื่อ|เวลา|ตอน(?!นี้)|ช่วง(?!นี้)|ไว้|รอ)|ร้าน|เจ้าอื่น|คู่แข่ง|เขา|เค้า|บอก|แนะนำ|บ่น/;
/** Words that could limit, question or undo the request. */
const BEARING: Role[] = [
  "amount",
  "condition",
  "today",
  "except",
  "cancel",
  "keep",
  "oops",
  "wrong",
  "question",
  "may",
  "please",
  "elsewhere",
];
const MOST_PHRASES = 12;

const bears = ({ role, text, sure }: Token) =>
  sure || BEARING.includes(role) || (role === "maybe" && !text.endsWith("ed"));

/** A message's tokens without the reason given in passing, as in "eggs went up, so set the omelette to 50". */
export function tokenizeRequest(message: string, names: Names): Token[] {
  const whole = tokenize(message, names);
  if (!whole.some(({ role, sure }) => role === "unknown" || sure === false)) return whole;
  const phrases = normalize(message).split(BREAK);
  if (phrases.length > MOST_PHRASES) return whole;
  const words = phrases.map((phrase) => tokenize(phrase, names));
  const requestAt = words.findIndex((tokens) => tokens.some(({ sure }) => sure));

  function isReason(phrase: string, at: number) {
    const tokens = words[at] ?? [];
    if (tokens.some(bears) || NO_REASON.test(phrase)) return false;
    if (BECAUSE.test(phrase) || ((at < requestAt || phrase.startsWith("since")) && COSTS.test(phrase))) return true;
    if (THEREFORE.test(phrases[at + 1] ?? "") && !hasRole(tokens, "not", "isnt", "no")) return true;
    // An ingredient has run out. If it may be a dish, the request has to say outright what to stop selling.
    const request = words[requestAt] ?? [];
    const isOutright = hasRole(request, "set") || !hasRole(tokens, "dish");
    return hasRole(tokens, "soldOut") && !hasRole(tokens, "set", "all") && hasRole(request, "soldOut") && isOutright;
  }

  const kept = phrases.filter((phrase, at) => !isReason(phrase, at));
  if (requestAt < 0 || kept.length === phrases.length) return whole;
  const request = tokenize(kept.join(""), names);
  return hasRole(request, "set", "up", "down", "to", "please", "soldOut") ? request : whole;
}
