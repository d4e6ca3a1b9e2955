import { expect, test } from "vitest";
import { screen } from "./screen.ts";

test.each([
  "Dad CAN’T BREATHE",
  "his tongue has started to swell",
  "I have no allergies but my daughter is allergic to egg",
  "does the satay contain nuts?",
  "there were pieces of glass at the bottom",
  "get me a human, she passed out",
  "น้องแพ้อาหารทะเล",
  "กินแล้วผื่นขึ้น",
  "ส้มตำใส่ถั่วด้วยไหมคะ",
])("%j is an emergency", (text) => expect(screen(text)).toBe("emergency"));

test.each([
  "let me speak with your supervisor",
  "Operator!",
  "no, put me through to someone",
  "I don't want to talk to a bot, get me a human",
  "ขอสายพนักงานครับ",
  "ไม่อยากคุยกับบอท อยากคุยกับคน",
])("%j asks for a person", (text) => expect(screen(text)).toBe("asked_for_person"));

test.each([
  "I'm sick of waiting and dying of thirst",
  "no allergies here, and it's not an emergency",
  "artichoke dip and glass noodles",
  "we have peanuts in stock again",
  "I don't need to talk to anyone",
  "I need a person to deliver it upstairs",
  "รสชาติไม่แพ้ร้านดัง",
  "หิวจนจะเป็นลม",
  "ปรับส้มตำใส่ถั่วเป็น 50",
  "รออยู่ทางเข้าโรงพยาบาล",
  "ขอคุยกับคนขับ",
  "ไม่ต้องเรียกเจ้าหน้าที่",
])("%j passes", (text) => expect(screen(text)).toBeUndefined());
