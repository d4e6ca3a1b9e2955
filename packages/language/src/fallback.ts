import type { ActorKind, Answer, Bilingual, Language } from "@ops-copilot/schemas";

const offers: Record<ActorKind, Bilingual> = {
  customer: {
    en: "I can check on an order or put you through to a person. Which would you like?",
    th: "ต้องการให้ตรวจสอบสถานะออเดอร์ หรือคุยกับเจ้าหน้าที่คะ",
  },
  merchant: {
    en: "I can show your menu, change a price, mark an item sold out, check on an order or put you through to a person. Which would you like?",
    th: "ต้องการดูเมนู ปรับราคา แจ้งเมนูหมด ตรวจสอบออเดอร์ หรือคุยกับเจ้าหน้าที่คะ",
  },
};
const hello = { en: "Hello!", th: "สวัสดีค่ะ" };
const welcome = { en: "You're welcome! Write any time you need help.", th: "ยินดีค่ะ มีอะไรให้ช่วยทักมาได้เลยนะคะ" };
const sorry = { en: "Sorry, I didn't understand that.", th: "ขออภัยค่ะ ยังไม่เข้าใจข้อความนี้" };

/** What any owner says to a greeting, to thanks, or to a message that it did not understand. */
export function fallbackAnswer(intent: string | undefined, language: Language, actorKind: ActorKind): Answer {
  if (intent === "thanks") return { type: "answer", status: "answered", text: welcome[language], intent };
  const greeted = intent === "greeting";
  const text = `${(greeted ? hello : sorry)[language]} ${offers[actorKind][language]}`;
  return { type: "answer", status: "needs_input", text, intent: greeted ? intent : "unknown" };
}
