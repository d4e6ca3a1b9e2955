import { saysOnly, spell, spellAll } from "./answers/spelling.ts";
import { spelled } from "./answers/vocabulary.ts";
import { anyOf, english } from "./patterns.ts";

const LONGEST_CLAUSE = 100;

const NO_NEED = "no need|(?:don'?t|do not|no longer)(?: need| want| have)?|needn'?t";
const BETWEEN =
  "(?: (?:the|these|those|all|any|more|further|my|your|me|us|you|to|for|of|with|from|send|sending|giving|getting|order|status|delivery)){0,5}";
const UPDATES = "updates|notifications?|notifs|alerts|reminders|messages|texts|pings|watch|tracking";
const UPDATING =
  "updat(?:e|ing)|notify(?:ing)?|be (?:notified|updated|told)|alert(?:ing)?|watching|track|messaging|texting|pinging|remind(?:ing)? me|tell(?:ing)? me|let me know|keep(?:ing)? me (?:posted|updated)";
const THAI_UPDATES = "(?:การ|ข้อความ)?(?:แจ้งเตือน|แจ้งสถานะ|อั[ปพ]เด[ตท]|ติดตาม|โนติ)";

const STOP = new RegExp(
  anyOf(
    `(?<!(?:n'?t|not|never) )${english(
      `(?:stop|quit|${NO_NEED})${BETWEEN} (?:${UPDATES}|${UPDATING})`,
      `(?:end|cancel|mute|disable|turn off|switch off|no more|no further|enough)${BETWEEN} (?:${UPDATES})`,
      `(?:turn|switch)${BETWEEN} (?:${UPDATES}) off`,
      "unsubscribe|unwatch",
    )}`,
    `(?<!อย่า|ไม่ต้อง|ยก)${anyOf(
      `(?:ไม่ต้อง(?:การ)?|ไม่เอา|ไม่อยากได้|หยุด|(?:ยก)?เลิก|ปิด|งด)(?:คอย|ส่ง|รับ)?${THAI_UPDATES}`,
      "(?:หยุด|เลิก)(?:คอย)?(?:แจ้ง|เตือน|ส่งข้อความ)",
      // With no "any more", these may be meant for the rider.
      "ไม่ต้อง(?:คอย|มา)?(?:แจ้ง|เตือน|บอก|ทัก|ส่งข้อความ)(?:มา|ผม|ฉัน|หนู|เรา)?(?:แล้ว|ละ|อีก|ก็ได้)",
    )}`,
  ),
);

const PADDING = new RegExp(
  anyOf(
    english(
      "please|pls|plz|thanks?|thx|ok|okay|hi|hey|oh|actually|just|and|also|but|so|then|now|any ?more|can|could|would|will",
      "you|u|i|i'd|we|want|like|to|that's|me|us|for|on|about|from|the|my|this|that|it|all|orders?|updates",
    ),
    "ขอบคุณ|ขอ|ช่วย|รบกวน|อยาก|หน่อย|ด้วย|ที|ให้|แล้วก็|และ|แล้ว|ละ|อีก|เลย|ก็ได้|ได้ไหม|ได้มั้ย|ได้|พอ|โอเค|เถอะ|มา|นะ|น้า|ค่ะ|คะ|ค่า|ครับ|คับ|จ้า|จ้ะ",
    "ออเดอร์|ออร์เดอร์|คำสั่งซื้อ|สถานะ|ของ|นี้|ทั้งหมด|[a-z]{0,3}-?\\d",
  ),
  "g",
);
const CLAUSE_BREAK = /[\n.,!;]|(?<=\?)| (?:and|but|because) |(?<=[ก-๛]) (?=[ก-๛])|เพราะ/;
const POLITE_QUESTION = /\b(?:can|could|would|will|please)\b|ได้ไหม|ได้มั้ย/;

/** The clauses that speak of stopping. "No more updates?" is not one, as it asks for news. */
function stoppingClauses(message: string) {
  if (!STOP.test(message)) return [];
  const isQuestion = (clause: string) => clause.includes("?") && !POLITE_QUESTION.test(clause);
  return message.split(CLAUSE_BREAK).filter((clause) => STOP.test(clause) && !isQuestion(clause));
}

const onlyStops = (clause: string) =>
  clause.length <= LONGEST_CLAUSE && !/\p{L}/u.test(clause.replace(STOP, " ").replace(PADDING, ""));

/** Whether a normalised message that is known to be about watching an order would end the watch. */
export const mentionsStopping = (message: string) => stoppingClauses(message).length > 0;

/** Whether some clause of a normalised message asks for no more updates, and says nothing else. */
export const stopsUpdates = (message: string) => stoppingClauses(message).some(onlyStops);

const BARE_STOPS = spellAll("stop|stop it|enough|thats enough|no more|never mind|nevermind", "หยุด|หยุดได้|พอ|ไม่ต้อง");
const AROUND_A_STOP = [...spelled("polite", "thanks", "beforeRetraction"), ...spellAll("now|แล้ว|ละ")];

/** Whether a message says to stop, and does not say what. "Stop my order" does. */
export const isBareStop = (text: string) =>
  text.length <= LONGEST_CLAUSE && saysOnly(spell(text), BARE_STOPS, AROUND_A_STOP);
