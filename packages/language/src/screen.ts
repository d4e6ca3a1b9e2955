import { normalize } from "./normalize.ts";
import { anyOf, english, matchesOf } from "./patterns.ts";

const pattern = (...sources: string[]) => new RegExp(anyOf(...sources), "g");

const BODY = "(?:throat|lips?|tongue|face|mouth|eyes?|chest|airways?)";
const REACTION = "(?:swell\\w*|swollen|puff\\w*|tingl\\w*|numb|itch\\w*|tight\\w*|closing|blue)";
const HAZARD = "(?:glass|metal|wire|needle|staple|razor|blade|nail|screw)s?";
const ALLERGEN = "(?:(?:pea|tree )?nuts?|gluten|shellfish|sesame|dairy|lactose)";

const danger = pattern(
  english(
    "al+erg\\w*|anaph[yi]la\\w*|epi-? ?pen|co?eliac|(?:lactose|gluten) intoleran\\w*|ambulance|paramedics?|emergency",
    "(?:can'?t|cannot|can not|couldn'?t|not|isn'?t|unable to|hard to|struggling to|trouble|difficulty|barely|hardly|stopped) (?:breathe?|breathing|swallow(?:ing)?)",
    "short(?:ness)? of breath|gasping|wheez\\w+|chok(?:e|ed|es|ing)|unconscious|unresponsive after|passed out|fainted|collapsed|seizures?|convuls\\w+",
    "poison(?:ed|ing)|vomit\\w*|(?:throw(?:ing|s)?|threw) up|puk(?:ed|ing)|diarrh\\w+|hives|rash(?:es)?|bleeding|nause\\w+|dizzy",
    "(?:chest|stomach) ?(?:pains?|cramps?|ache)|heart attack|(?:got|feel|feels|feeling|felt|been|made \\w+(?: \\w+)?) (?:\\w+ )?(?:sick|ill)(?! (?:of|and tired))|(?:sick|ill) (?:after|from)",
    `${BODY} (?:\\w+ ){0,3}${REACTION}|${REACTION} (?:\\w+ ){0,2}${BODY}`,
    "(?:rush\\w*|taken?|took|taking|ended up|admitted) (?:\\w+ ){0,3}(?:hospital|er)|hospitali[sz]ed",
    `(?:pieces?|bits?|shards?) of (?:broken )?${HAZARD}|${HAZARD} (?:shards?|in(?:side)? (?:my|the|our|his|her))|(?:found|swallowed) (?:an? |some )?${HAZARD}`,
    `(?:(?:do|does|is|are) (?:\\w+ ){0,5}(?:have|there)|contains?|any|(?:can'?t|cannot) (?:eat|have)) (?:any )?${ALLERGEN}(?! sauce)`,
    `is (?:\\w+ ){1,4}${ALLERGEN}[- ]free`,
    "(?:rider|driver|courier) (?:\\w+ ){0,3}(?:accident|crash\\w*|injured|hurt|hit (?:me|by)|threat\\w+|attack\\w*|assault\\w*|harass\\w*|grop\\w+|following me|knife|gun)",
    "(?:on|caught) fire|gas leak|call (?:the )?police|kill myself|suicid\\w+",
  ),
  "แพ้|หายใจ ?(?:ไม่ออก|ไม่ทัน|ไม่สะดวก|ไม่ได้|ลำบาก|ติดขัด)|(?:หยุด|ไม่)หายใจ|(?:แน่น|เจ็บ)หน้าอก|หมดสติ|ไม่(?:ค่อย)?รู้สึกตัว|หน้ามืด|เป็นลม|ชักเกร็ง|ชักกระตุก|ช็อกหมด|ติดคอ|สำลัก",
  "(?:ปาก|หน้า|ตา|คอ|ลิ้น|ตัว)(?:เริ่ม|ก็)?(?:บวม|เจ่อ)|(?:ปาก|ลิ้น)ชา(?!ม)|คันคอ|คันทั้งตัว|ผื่น|ลมพิษ|อาเจียน|อ้วก|คลื่นไส้|เวียนหัว|ท้องเสีย|ท้องร่วง|ปวดท้อง|เป็นพิษ|เลือด(?:ออก|ไหล)",
  "ฉุกเฉิน|รถพยาบาล|กู้ภัย|(?:(?<!ทาง)เข้า|หามส่ง|พาไป|พาส่ง|ต้องไป)(?:โรงพยาบาล|โรงบาล|รพ)|เศษ(?:แก้ว|เหล็ก|ลวด|กระจก|โลหะ)|ลวดเย็บ|ใบมีด",
  "(?:มี|ใส่|ผสม)(?:ส่วนผสมของ)?(?:ถั่ว(?!งอก|ฝัก)|กลูเตน).{0,12}(?:ไหม|มั้ย|เปล่า|ป่าว|หรือไม่)",
  "ไฟไหม้|แก๊สรั่ว|อุบัติเหตุ|รถล้ม|รถชน|บาดเจ็บ|ทำร้าย|ข่มขู่|คุกคาม|ลวนลาม|ฆ่าตัวตาย",
);

/** Taken out before looking for danger: denials, figures of speech, and words that only hold a dangerous one. */
const harmless = pattern(
  english(
    "(?:no|not|isn'?t|aren'?t|(?:don'?t|doesn'?t|not) have|without) (?:an? |any |known |food |really )*(?:al+erg\\w*|emergency)",
    "al+ergic to (?:waiting|mornings?|mondays?|work|bad service)|emergency (?:exit|fund|contact|(?:room )?(?:entrance|gate))|(?:almost|nearly|gave me) (?:had )?a heart attack",
  ),
  "ยอมแพ้|พ่ายแพ้|แพ้ชนะ|ชนะหรือแพ้|ขี้แพ้|แพ้(?:ทาง|ใจ|เสียง|บอล|ความ|พนัน)|(?:บอล|ทีม|แข่ง)\\S{0,8}แพ้|ไม่(?:ได้|มีอาการ|เคย|มีใคร)?แพ้|ไม่(?:ใช่เรื่อง|ได้)?ฉุกเฉิน",
  "(?:จะ|แทบ|เกือบ)เป็นลม|หิว(?:ข้าว)?จน(?:ปวดท้อง|เวียนหัว|เป็นลม|หน้ามืด)",
);

const SOMEONE =
  "(?:humans?|person|people|agents?|operators?|representatives?|rep|staff|someone|somebody|anyone|manager|supervisor|admin|employee|customer (?:service|support|care)|support)";
const FILLER = "(?:(?:an?|the|your|one|of|some|real|live|actual|human|\\w+ing) )*";
const STAFF =
  "(?:เจ้าหน้าที่|จนท|พนักงาน(?!ส่ง|ขับ)|แอดมิน|แอด(?!เดรส|ไลน์)|คน(?!ขับ|ส่ง)|มนุษย์|ผู้จัดการ|หัวหน้า|คอลเซ็?นเตอร์|ฝ่ายบริการ|ทีมงาน|admin|staff|agent|call ?center)";

const request = pattern(
  english(
    `(?:talk|speak|chat)(?:ing)? (?:directly )?(?:to|with) ${FILLER}${SOMEONE}`,
    `(?:connect|transfer|put|pass|hand|switch|escalate) (?:(?:me|us|this|through|over|to|with) ){1,3}${FILLER}${SOMEONE}`,
    `(?:get me|give me|want|need|contact(?:ing)?|reach) ${FILLER}(?:human|person|agent|operator|representative|manager|supervisor|admin|customer (?:service|support))(?! to (?:deliver|bring|pick))`,
    "(?:real|live|actual) (?:human|person|agent)|human (?:agent|help|support)",
  ),
  `^(?:an? )?(?:human|person|agent|operator|representative|staff|admin|customer service)(?:,? (?:please|pls|plz|now))?[.!? ]*$`,
  `(?:คุย|พูด|แชท|ปรึกษา) ?(?:กับ|กะ) ?${STAFF}|(?:ขอ|อยาก|ต้องการ)(?:คุย|สาย|พบ) ?${STAFF}|(?:ติดต่อ|โอนสาย|ต่อสาย|เรียก)(?:ไป|ให้|หา|กับ)* ?${STAFF}`,
  "(?:ขอ|ต้องการ) ?(?:เจ้าหน้าที่|แอดมิน|คนจริง)|มี(?:คนจริง|มนุษย์)|(?:เจ้าหน้าที่|แอดมิน|พนักงาน|คน)(?:ช่วย)?(?:มาตอบ|มาคุย|โทรกลับ|ติดต่อกลับ)|^(?:เจ้าหน้าที่|แอดมิน)(?:ค่ะ|ครับ|หน่อย|ด่วน| )*$",
);

/** Just before a request: it is declined, or tells of one in the past. */
const DECLINED =
  /(?:\b(?:don'?t|do not|no need|not|never|needn'?t|without|already|was)(?: (?:really|even|need|want|wanna|have|to|for|an?))* |(?:ไม่(?:ต้อง|อยาก|จำเป็นต้อง|ได้)?|เพิ่ง|เคย)(?:การ|ขอ|อยาก|ให้|จะ)* ?)$/;

/** What must reach a person at once, whoever owns the conversation. The router catches gentler wordings. */
export function screen(text: string): "emergency" | "asked_for_person" | undefined {
  const message = normalize(text);
  if (message.search(danger) >= 0 && message.replace(harmless, " ").search(danger) >= 0) return "emergency";
  for (const { index } of matchesOf(request, message)) {
    if (!DECLINED.test(message.slice(Math.max(0, index - 40), index))) return "asked_for_person";
  }
  return undefined;
}
