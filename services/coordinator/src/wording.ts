import {
  type ActionState,
  type Bilingual,
  type Catalogue,
  describeLines,
  type FailureType,
  linesOf,
  own,
} from "@ops-copilot/schemas";
import type { Phrase, Wording } from "./core/decision.ts";

const phrases: Record<Phrase, Bilingual> = {
  not_for_actor: {
    en: "Sorry, that can't be done from this account.",
    th: "ขออภัยค่ะ บัญชีนี้ไม่สามารถทำรายการนี้ได้",
  },
  will_update: {
    en: "I'll keep trying and send you an update.",
    th: "ระบบจะลองใหม่และแจ้งให้ทราบอีกครั้งนะคะ",
  },
  still_with_person: {
    en: "I've passed your message to our staff. They will reply here.",
    th: "ส่งข้อความถึงเจ้าหน้าที่แล้วค่ะ เจ้าหน้าที่จะตอบกลับในแชทนี้",
  },
  unconfirmed: {
    en: "I can't confirm this change yet. I'll send an update when I can.",
    th: "ยังยืนยันการเปลี่ยนแปลงนี้ไม่ได้ค่ะ ทราบผลแล้วจะแจ้งอีกครั้งนะคะ",
  },
  slow_down: {
    en: "That's more messages than I can take at once. Please send this one again in a moment.",
    th: "มีข้อความเข้ามาถี่เกินไปค่ะ กรุณารอสักครู่แล้วส่งข้อความนี้อีกครั้ง",
  },
  busy: {
    en: "An earlier change to this is still being made. Please ask again once I've sent you its outcome.",
    th: "รายการนี้ยังมีการเปลี่ยนแปลงก่อนหน้าที่กำลังดำเนินการอยู่ค่ะ กรุณาแจ้งอีกครั้งหลังทราบผล",
  },
};

export const refusals = {
  invalid_input: { en: "This request can't be read.", th: "อ่านคำขอนี้ไม่ได้ค่ะ" },
  forbidden: { en: "This conversation belongs to another account.", th: "บทสนทนานี้เป็นของบัญชีอื่นค่ะ" },
  conflict: { en: "This request's id was already used for another request.", th: "รหัสคำขอ (id) นี้ถูกใช้กับคำขออื่นแล้วค่ะ" },
} satisfies Partial<Record<FailureType, Bilingual>>;

const toPerson: Bilingual = {
  en: "I'm passing this to our staff, who will reply here.",
  th: "ขอส่งต่อให้เจ้าหน้าที่ดูแลนะคะ เจ้าหน้าที่จะตอบกลับในแชทนี้",
};

const beforePerson: Record<string, Bilingual> = {
  emergency: {
    en: "If anyone is unwell or in danger, call 1669 (medical) or 191 (police) now. If you are unsure about an allergy, don't eat the food. This is first in our queue.",
    th: "หากมีผู้ป่วยหรือมีอันตราย โปรดโทร 1669 (เจ็บป่วยฉุกเฉิน) หรือ 191 (ตำรวจ) ทันที หากไม่แน่ใจเรื่องการแพ้อาหาร อย่าเพิ่งรับประทานนะคะ เรื่องนี้จะได้รับการดูแลก่อน",
  },
  not_understood: { en: "Sorry, I still don't understand.", th: "ขออภัยค่ะ ระบบยังไม่เข้าใจ" },
  hop_limit: { en: "Sorry, none of our assistants could take this on.", th: "ขออภัยค่ะ ผู้ช่วยอัตโนมัติจัดการเรื่องนี้ไม่ได้" },
};

const couldNot: Bilingual = { en: "Sorry, I couldn't do that:", th: "ขออภัยค่ะ ดำเนินการไม่สำเร็จ เนื่องจาก" };

const causes: Record<FailureType, Bilingual> = {
  timeout: { en: "one of our systems didn't answer in time.", th: "ระบบไม่ตอบกลับภายในเวลาที่กำหนด" },
  unavailable: { en: "one of our systems is down. Please try again soon.", th: "ระบบขัดข้องชั่วคราว กรุณาลองใหม่อีกครั้ง" },
  rate_limited: { en: "one of our systems is too busy. Please try again soon.", th: "ระบบมีผู้ใช้งานมาก กรุณาลองใหม่อีกครั้ง" },
  bad_response: { en: "one of our systems gave an answer that I can't use.", th: "ข้อมูลที่ได้รับจากระบบไม่ถูกต้อง" },
  invalid_input: {
    en: "part of the request isn't valid. Could you check it?",
    th: "ข้อมูลบางส่วนไม่ถูกต้อง รบกวนตรวจสอบอีกครั้งค่ะ",
  },
  forbidden: { en: "it isn't allowed.", th: "ไม่ได้รับอนุญาต" },
  conflict: { en: "something else changed it first.", th: "ข้อมูลถูกเปลี่ยนแปลงไปก่อนแล้ว" },
  limit_exceeded: { en: "it is too much at once. Could you split it up?", th: "มีรายการมากเกินไป รบกวนแบ่งเป็นหลายครั้งค่ะ" },
  cancelled: { en: "the request was cancelled.", th: "คำขอถูกยกเลิก" },
  internal: { en: "something went wrong on our side.", th: "เกิดข้อผิดพลาดภายในระบบ" },
};

const outcomes: Partial<Record<ActionState, Bilingual & { givesReason?: true }>> = {
  committed: { en: "done", th: "เรียบร้อยแล้วค่ะ" },
  superseded: { en: "replaced by a newer request", th: "ถูกแทนที่ด้วยคำขอใหม่แล้วค่ะ" },
  withdrawn: { en: "withdrawn; nothing was changed", th: "ยกเลิกแล้วค่ะ ไม่มีการเปลี่ยนแปลง" },
  rejected: { en: "not approved; nothing was changed", th: "ไม่ได้รับอนุมัติค่ะ ไม่มีการเปลี่ยนแปลง", givesReason: true },
  expired: { en: "expired before anyone approved it; nothing was changed", th: "หมดเวลารออนุมัติแล้วค่ะ ไม่มีการเปลี่ยนแปลง" },
  stale: {
    en: "not made, because the facts changed after it was checked",
    th: "ไม่ได้ดำเนินการค่ะ เพราะข้อมูลเปลี่ยนไปหลังการตรวจสอบ",
    givesReason: true,
  },
  failed: { en: "could not be made", th: "ดำเนินการไม่สำเร็จค่ะ", givesReason: true },
  unknown: {
    en: "not confirmed; it may or may not have been made, and our staff are checking",
    th: "ยังยืนยันผลไม่ได้ค่ะ อาจมีการเปลี่ยนแปลงแล้วหรือยังก็ได้ เจ้าหน้าที่กำลังตรวจสอบ",
  },
};

export const createWording = (catalogue: Catalogue): Wording => ({
  phrase: (phrase, language) => phrases[phrase][language],
  withPerson: (reason, language) => `${own(beforePerson, reason)?.[language] ?? ""} ${toPerson[language]}`.trim(),
  failed: ({ failure_type }, language) =>
    `${couldNot[language]}${language === "en" ? " " : ""}${causes[failure_type][language]}`,
  action(action, language) {
    const spec = catalogue.actions.get(action.kind)?.spec;
    const outcome = outcomes[action.state];
    const reason = outcome?.givesReason ? `\n${language === "th" ? "เหตุผล" : "Reason"}: ${action.reason}` : "";
    const lines = spec ? describeLines(linesOf(action, spec), spec, language) : action.display.join("\n");
    return `${spec?.title[language] ?? action.kind}: ${outcome?.[language] ?? action.state}\n${lines}${reason}`;
  },
});
