import {
  type Action,
  type ActionKind,
  describeLines,
  type Language,
  linesOf,
  restaurantOpsManifest,
} from "@ops-copilot/schemas";
import type { Item } from "../menu.ts";

const en = {
  whichRestaurant: (ids: string) => `Which restaurant is this for: ${ids}?`,
  notYours: (id: string) => `You don't manage the restaurant ${id}, so nothing was changed.`,
  noRestaurant: "Your account is not linked to a restaurant, so I have no menu to work on.",
  noMenu: (id: string) => `I found no menu for the restaurant ${id}.`,
  menuDown: "I can't read your menu just now. Please send the change again in a moment.",
  emptyMenu: "Your menu has no items.",
  more: (count: number) => `and ${count} more`,
  soldOut: "sold out",
  onSale: "on sale",
  whichItem: "Which item is this for?",
  whichItemAndPrice: "Which item would you like to change, and to what price?",
  whichOf: (list: string) => `Which item do you mean?\n${list}`,
  didYouMean: (name: string) => `Do you mean ${name}?`,
  whatPrice: (now: string) => `${now}\nWhat should the new price be?`,
  byHowMuch: 'By how much? For example "up 5 baht" or "down 10%".',
  direction: "Should the price go up or down?",
  toOrBy: (now: string, amount: string) => `${now}\nDo you mean "to ${amount}" or "by ${amount}"?`,
  confirm: (lines: string) => `Just to check, is this what you want?\n${lines}\nSay yes to go on.`,
  contradiction: "That doesn't match the present price.",
  condition:
    "I can't limit a change to a time, a size or a kind of customer. It would hold for everyone until you change it again.",
  oneKind:
    "I can do one kind of thing at a time. Please send prices, sold-out items, rules and questions one after another.",
  notPositive: (names: string) => `That would leave ${names} at zero or less, so I proposed nothing.`,
  tooMany: (most: number) => `That is more than the ${most} that I can take at once.`,
  notOnMenu: (names: string) => `I can't find ${names} on your menu, so nothing was changed.`,
  twice: (id: string) => `${id} is listed twice, so nothing was changed.`,
  unchanged: (lines: string) => `That is the price already, so there is nothing to change.\n${lines}`,
  notUnderstood: (words: string) =>
    `I don't see "${words}" on your menu and I'm not sure what it means, so I haven't changed anything.`,
  notDecided: "That doesn't sound decided yet, so I haven't changed anything.",
  unclear: "I couldn't tell exactly what to change, so I haven't changed anything.",
  example: (name: string, price: string) =>
    `Please send just the item and its new price, in the form "set ${name} to ${price}".`,
  stockExample: (name: string) => `To mark an item, send just "${name} is sold out" or "${name} is back".`,
  withdrawn: (lines: string) => `I took this back, so it no longer awaits approval:\n${lines}`,
  tooLate: (lines: string) => `This was approved and is being applied, so it can't be taken back:\n${lines}`,
  whatInstead: "If you still want a change, send me the item and its new price.",
  nothingChanged: "All right, I have changed nothing.",
  nothingPending: "Nothing is awaiting approval.",
  awaiting: (lines: string) => `This is awaiting approval:\n${lines}`,
  submitted: (lines: string) => `This passed the checks and now awaits approval:\n${lines}`,
  rounded: {
    satang: 'Percentages are rounded to the nearest satang. Add "rounded" for whole baht.',
    round: "Prices are rounded to the nearest baht.",
    ceil: "Prices are rounded up to a whole baht.",
    floor: "Prices are rounded down to a whole baht.",
  },
  failed: "I can't send this for approval:",
  criteria: { cost: "cost", "the allowed range": "the allowed range", "your own rule": "your own rule" },
  below: (percent: string, name: string, limit: string) => `${percent} below ${name} (${limit})`,
  above: (percent: string, name: string, limit: string) => `${percent} above ${name} (${limit})`,
  unmet: (name: string) => `does not meet ${name}`,
  unchecked: (name: string) => `${name} could not be checked`,
  nearest: (price: string) => `The nearest price that would pass is ${price}.`,
  goOn: (count: number) =>
    `The other ${count} passed. Say "go on with the rest" to send just that, or give me a corrected price.`,
  resend: (count: number) => `The other ${count} passed. Please send the change again without the items above.`,
  rule: {
    min: (name: string, price: string) => `${name}: never under ${price}`,
    max: (name: string, price: string) => `${name}: never over ${price}`,
  },
  remembered: (rules: string) => `I'll hold future price changes to this:\n${rules}`,
  noEffect: (name: string, limit: string) =>
    `${name} is already limited to ${limit}, so for now this rule has no effect.`,
  noRoom: (name: string) => `With this rule, no price for ${name} can pass.`,
  breaksRule: (name: string, price: string) =>
    `${name} is ${price} now, which is outside the rule. I have not changed it.`,
  forgotten: (rules: string) => `I have forgotten this:\n${rules}`,
  rules: (rules: string) => `Your price rules:\n${rules}`,
  noRules: "You have no such price rule.",
};

const th: typeof en = {
  whichRestaurant: (ids) => `ต้องการทำรายการของร้านไหนคะ: ${ids}`,
  notYours: (id) => `คุณไม่มีสิทธิ์จัดการร้าน ${id} จึงไม่ได้เปลี่ยนแปลงอะไรค่ะ`,
  noRestaurant: "บัญชีของคุณยังไม่ได้ผูกกับร้านใด จึงยังจัดการเมนูไม่ได้ค่ะ",
  noMenu: (id) => `ไม่พบเมนูของร้าน ${id} ค่ะ`,
  menuDown: "ตอนนี้ยังอ่านเมนูของร้านไม่ได้ รบกวนส่งคำขออีกครั้งในอีกสักครู่นะคะ",
  emptyMenu: "ร้านยังไม่มีรายการในเมนูค่ะ",
  more: (count) => `และอีก ${count} รายการ`,
  soldOut: "หมด",
  onSale: "เปิดขาย",
  whichItem: "เป็นเมนูไหนคะ",
  whichItemAndPrice: "ต้องการปรับราคาเมนูไหน เป็นกี่บาทคะ",
  whichOf: (list) => `หมายถึงเมนูไหนคะ\n${list}`,
  didYouMean: (name) => `หมายถึง ${name} ใช่ไหมคะ`,
  whatPrice: (now) => `${now}\nต้องการปรับเป็นกี่บาทคะ`,
  byHowMuch: 'ต้องการปรับเท่าไรคะ เช่น "ขึ้น 5 บาท" หรือ "ลด 10%"',
  direction: "ต้องการปรับขึ้นหรือลงคะ",
  toOrBy: (now, amount) => `${now}\nหมายถึง "เป็น ${amount}" หรือ "อีก ${amount}" คะ`,
  confirm: (lines) => `รบกวนยืนยันอีกครั้ง ต้องการตามนี้ใช่ไหมคะ\n${lines}\nตอบ "ใช่" เพื่อดำเนินการต่อค่ะ`,
  contradiction: "ข้อมูลที่แจ้งไม่ตรงกับราคาปัจจุบันค่ะ",
  condition: "ระบบกำหนดเฉพาะช่วงเวลา ขนาด หรือกลุ่มลูกค้าไม่ได้ การเปลี่ยนแปลงจะมีผลกับทุกคนจนกว่าจะเปลี่ยนอีกครั้งค่ะ",
  oneKind: "ทำได้ครั้งละหนึ่งเรื่องค่ะ รบกวนส่งเรื่องราคา เมนูหมด กฎราคา และคำถามทีละข้อความนะคะ",
  notPositive: (names) => `ราคาของ ${names} จะเหลือศูนย์หรือติดลบ จึงยังไม่ได้ส่งคำขอค่ะ`,
  tooMany: (most) => `เกินจำนวนสูงสุด ${most} รายการที่รับได้ค่ะ`,
  notOnMenu: (names) => `ไม่พบ ${names} ในเมนูของร้าน จึงไม่ได้เปลี่ยนแปลงอะไรค่ะ`,
  twice: (id) => `มี ${id} ซ้ำกันในคำขอ จึงไม่ได้เปลี่ยนแปลงอะไรค่ะ`,
  unchanged: (lines) => `เป็นราคานี้อยู่แล้ว จึงไม่มีอะไรต้องเปลี่ยนค่ะ\n${lines}`,
  notUnderstood: (words) => `ขออภัยค่ะ ไม่พบ "${words}" ในเมนู และไม่แน่ใจว่าหมายถึงอะไร จึงยังไม่ได้ดำเนินการค่ะ`,
  notDecided: "ดูเหมือนยังไม่ได้ตัดสินใจแน่นอน จึงยังไม่ได้ส่งคำขอค่ะ",
  unclear: "ยังไม่แน่ใจว่าต้องการเปลี่ยนอะไร จึงยังไม่ได้ส่งคำขอค่ะ",
  example: (name, price) => `รบกวนพิมพ์เฉพาะชื่อเมนูกับราคาใหม่ ในรูปแบบ "ปรับ ${name} เป็น ${price}" นะคะ`,
  stockExample: (name) => `หากต้องการแจ้งสถานะเมนู พิมพ์ว่า "${name} หมด" หรือ "เปิดขาย ${name}" ได้เลยค่ะ`,
  withdrawn: (lines) => `ยกเลิกคำขอปรับราคาต่อไปนี้ให้แล้วค่ะ\n${lines}`,
  tooLate: (lines) => `รายการนี้อนุมัติแล้วและกำลังบันทึก จึงยกเลิกไม่ได้ค่ะ\n${lines}`,
  whatInstead: "หากยังต้องการปรับราคา แจ้งชื่อเมนูและราคาใหม่ได้เลยค่ะ",
  nothingChanged: "รับทราบค่ะ ไม่ได้เปลี่ยนแปลงอะไร",
  nothingPending: "ไม่มีรายการที่รออนุมัติค่ะ",
  awaiting: (lines) => `รายการนี้ยังรออนุมัติอยู่ค่ะ\n${lines}`,
  submitted: (lines) => `รายการนี้ผ่านการตรวจสอบแล้ว และกำลังรออนุมัติค่ะ\n${lines}`,
  rounded: {
    satang: 'ราคาที่คิดเป็นเปอร์เซ็นต์ปัดเป็นสตางค์ที่ใกล้ที่สุด หากต้องการเต็มบาทให้เพิ่มคำว่า "ปัดเศษ" ค่ะ',
    round: "ปัดเศษเป็นบาทที่ใกล้ที่สุดค่ะ",
    ceil: "ปัดเศษขึ้นเป็นเต็มบาทค่ะ",
    floor: "ปัดเศษลงเป็นเต็มบาทค่ะ",
  },
  failed: "ยังส่งขออนุมัติไม่ได้ค่ะ",
  criteria: { cost: "ต้นทุน", "the allowed range": "ช่วงราคาที่กำหนด", "your own rule": "กฎที่ร้านตั้งไว้" },
  below: (percent, name, limit) => `ต่ำกว่า${name} ${percent} (${limit})`,
  above: (percent, name, limit) => `สูงกว่า${name} ${percent} (${limit})`,
  unmet: (name) => `ไม่เป็นไปตาม${name}`,
  unchecked: (name) => `ตรวจสอบ${name}ไม่ได้`,
  nearest: (price) => `ราคาใกล้ที่สุดที่ผ่านได้คือ ${price}`,
  goOn: (count) => `อีก ${count} รายการผ่านแล้ว ตอบ "ส่งที่เหลือ" เพื่อส่งเฉพาะรายการที่ผ่าน หรือแจ้งราคาใหม่ได้เลยค่ะ`,
  resend: (count) => `อีก ${count} รายการผ่านแล้ว รบกวนส่งคำขออีกครั้งโดยไม่รวมรายการข้างต้นนะคะ`,
  rule: { min: (name, price) => `${name}: ไม่ต่ำกว่า ${price}`, max: (name, price) => `${name}: ไม่เกิน ${price}` },
  remembered: (rules) => `จะใช้กฎนี้กับการปรับราคาครั้งต่อไปค่ะ\n${rules}`,
  noEffect: (name, limit) => `ระบบจำกัดราคา ${name} ไว้ที่ ${limit} อยู่แล้ว กฎนี้จึงยังไม่มีผลค่ะ`,
  noRoom: (name) => `เมื่อใช้กฎนี้ จะไม่มีราคาใดของ ${name} ที่ผ่านได้ค่ะ`,
  breaksRule: (name, price) => `ตอนนี้ ${name} ราคา ${price} ซึ่งอยู่นอกกฎนี้ และยังไม่ได้ปรับให้ค่ะ`,
  forgotten: (rules) => `ลบกฎนี้แล้วค่ะ\n${rules}`,
  rules: (rules) => `กฎราคาของร้าน\n${rules}`,
  noRules: "ร้านยังไม่มีกฎราคานี้ค่ะ",
};

export const wording = { en, th };

export const PRICE_CHANGE = "menu.change_price";
export const priceKind = restaurantOpsManifest.actions[PRICE_CHANGE] as ActionKind;

const LONGEST_NAME = 200;

export const nameOf = ({ id, names }: Item, language: Language) =>
  (names[language] || names.en || names.th || id).slice(0, LONGEST_NAME);

/** One entry a line, up to `most`, then a count of the others. */
export function listed<T>(entries: T[], show: (entry: T, index: number) => string, language: Language, most = 10) {
  const rest = entries.length > most ? [wording[language].more(entries.length - most)] : [];
  return [...entries.slice(0, most).map(show), ...rest].join("\n");
}

export const describeActions = (actions: Action[], language: Language) =>
  describeLines(
    actions.flatMap((action) => linesOf(action, priceKind)),
    priceKind,
    language,
  );

export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n");
