import { anyOf, english, normalize, orderNumbers } from "@ops-copilot/language";
import type { FoundOrder } from "@ops-copilot/schemas";
import { isOpen } from "./look-ups.ts";
import { asksAfterOrder, beyondStatusQuestion } from "./vocabulary.ts";

const LONGEST_PART = 300;
const CLAUSE_BREAK =
  /\n|(?<=[?!;])(?![?!])|[.,](?!\d| ?(?:right|yes|no|ok|please|pls)\b)| (?:and|but|also|so|plus) |(?<=[ก-๛]) (?=[ก-๛])|(?<!ตั้ง)แต่|แล้วก็/i;

const NOT_RECEIVED = new RegExp(
  anyOf(
    "(?:n'?t|\\bnot|\\bnever|\\bnothing|\\bno ?(?:one|body)) (?:\\w{1,12} ){0,2}(?:rec[ei]{1,2}v|get\\b|got|arriv|c[oa]me|here\\b|show|turn|reach|deliver|seen?\\b|find)",
    english(
      "no (?:food|sign)|(?:don'?t|do not) have (?:it|my)|nowhere|still waiting|(?:says|shows|marked)(?: \\w{1,8}){0,2} delivered",
    ),
    "ไม่(?:เคย)?(?:ได้(?:รับ|ของ|อาหาร|ข้าว|กิน|อะไร|เลย|สักที|ออเดอร์)|มา|ถึง|เห็น|เจอ|มี(?:ใคร|คน|ของ|อาหาร))|ยังไม่ได้|ขึ้นว่า(?:จัด)?ส่ง",
  ),
);

/** The orders marked delivered that the message says never came. */
export function disputedIn(text: string, orders: FoundOrder[]) {
  const delivered = orders.filter(({ status }) => status === "delivered");
  if (delivered.length === 0) return [];
  const denials = text.split(CLAUSE_BREAK).filter((clause) => NOT_RECEIVED.test(normalize(clause)));
  const named = denials.flatMap((clause) => orderNumbers(clause).wanted.map(normalize));
  if (named.length > 0) return delivered.filter(({ order_id }) => named.includes(normalize(order_id)));
  // With no number, it is about an order that is still to come, if there is one.
  return denials.length > 0 && !orders.some(isOpen) ? delivered : [];
}

const ABOUT_PROGRESS = new RegExp(
  anyOf(
    english(
      "wh?ere?|wheres|when|why|how (?:long|far|soon|much (?:longer|more)|many min\\w*)|what time|status|eta|track\\w*|check|updates?|look\\w*|find|progress|location",
      "the (?:\\w{1,12} )?one|make it (?:before|by|here)|(?:in|on) time|normal|done|yet|still|close|near\\w*|going on|happen\\w*|arriv\\w*|coming|ready|left|accept\\w*|receiv\\w*|start\\w*|stuck|mov\\w*|any ?(?:one|body)",
    ),
    "ไหน|ใหน|เมื่อไ|กี่(?:นาที|โมง)|ทำไม|ยัง|ถึง|สถานะ|เช็|ตรวจสอบ|ตาม|ดู|นาน|อัปเด|อัพเด|คืบหน้า|เวลา|สอบถาม|อัน(?:ที่|เมื่อ)|ทัน|ปกติ|เสร็จ|ได้กิน",
  ),
);
const REQUEST = new RegExp(
  anyOf(
    "^(?:(?:please|pls|just|then) )?(?:have|tell|ask|get|give|send|add|make|change|bring|call|leave|remove|put|apply|don'?t)\\b(?! (?:i|you|we|been|waited)\\b)",
    english("(?:can|could|would|will) (?:you|u|i|the \\w{1,12})|i(?: also)? (?:want|need)|i'?d like"),
    "ช่วย|ฝาก|รบกวน|ขอ(?!ง|บ|โทษ)|อย่าลืม|ได้(?:ไหม|มั้ย|ป่าว|ปะ)|ให้(?:ไรเดอร์|คนขับ|คนส่ง|ร้าน)|บอก(?:ไรเดอร์|คนขับ|คนส่ง|ร้าน)",
  ),
);
const QUESTION = /\?|\bright$|ไหม|มั้ย|(?:หรือ|รึ)เปล่า|ป่าว|ป่ะ|ใช่ปะ|เท่าไ/;

/** An unfamiliar word with an object after it is most likely an order to do something: "giftwrap my package". */
function isImperative(clause: string) {
  const [, verb] = /^(?:(?:please|pls) )?([a-z]{1,20}(?:-[a-z]{1,20})?) (?:my|our|the)\b/.exec(clause) ?? [];
  return verb !== undefined && beyondStatusQuestion(verb.replace("-", "")) > 0;
}

/** The part of a message, in its writer's words, that may ask for more than an order's status. */
export function restOf(text: string) {
  if (beyondStatusQuestion(normalize(text)) === 0) return undefined;
  const clauses = text.split(CLAUSE_BREAK).flatMap((clause) => clause.trim() || []);
  const aboutOrder = clauses.filter((each) => asksAfterOrder(normalize(each)) || orderNumbers(each).wanted.length > 0);
  const rest = clauses.filter((written) => {
    const clause = normalize(written);
    // Unless another clause asks after the order, this question is the one that was routed here.
    const isBeside = aboutOrder.some((other) => other !== written);
    const asks =
      REQUEST.test(clause) || (isBeside && QUESTION.test(clause)) || (clauses.length === 1 && isImperative(clause));
    return asks && !ABOUT_PROGRESS.test(clause) && beyondStatusQuestion(clause) > 0;
  });
  if (rest.length === 0) return undefined;
  // Triage sent the message here for something. With no other clause to be that, it is likely this one, in other words.
  const isAlone = rest.length === 1 && aboutOrder.every((clause) => rest.includes(clause));
  return { words: rest.join(" ").slice(0, LONGEST_PART), isAlone };
}
