import { createCatalogue, defineManifest, phrases } from "@ops-copilot/schemas";
import { describe, expect, test } from "vitest";
import { createRouter } from "./router.ts";

const route = createRouter(createCatalogue());

const owner = (name, intent, examples) =>
  defineManifest({
    name,
    description: name,
    role: "owner",
    serves: ["customer"],
    deadline_ms: { plain: 1_000, model: 1_000 },
    intents: { [intent]: { description: intent, examples: phrases(examples) } },
  });

describe.each([
  [
    "customer",
    "customer-support",
    "8842 | and 8843? | #ZX-900 | my parcel is overdue, any idea when it comes | ของที่สั่งใกล้มาถึงรึยัง",
  ],
  ["customer", "customer-support", "don't cancel, I only need to know where 8842 is | สั่งตั้งแต่เที่ยง 8842 ยังไม่มาเลย"],
  [
    "customer",
    "person",
    "how long for 8842? and refund 8843 | 8842 อยู่ไหน ถ้าอีกนานขอยกเลิก | 8842 shows delivered but I have nothing",
  ],
  ["customer", "restaurant-ops", "lower the price of moussaka to 20 | ปรับราคาแกงฮังเลเป็น 20 บาท"],
  [
    "customer",
    undefined,
    "how much is the duck curry | แกงฮังเลราคาเท่าไหร่ | has my bank card been posted | zzkq vvb | 🙂",
  ],
  [
    "merchant",
    "restaurant-ops",
    "how much is the duck curry | แกงฮังเลลดเหลือ 75 | ไส้อั่วหมดแล้ว | never put moussaka under 90",
  ],
  ["merchant", "customer-support", "has the rider collected order 8842"],
  ["merchant", undefined, "what's the price of gold | หุ้นธนาคารราคาเท่าไหร่"],
])("from a %s to %s", (kind, to, messages) => {
  test.each(phrases(messages))("%s", (text) => expect(route(text, kind).to).toBe(to));
});

test("a greeting and thanks are named but go to nobody", () => {
  expect(route("สวัสดีจ้า", "customer")).toEqual({ intent: "greeting" });
  expect(route("many thanks", "merchant")).toEqual({ intent: "thanks" });
});

test("a new agent is routed by a dozen examples, and takes nothing from the others", () => {
  const invoices = owner(
    "invoices",
    "invoice",
    `I need a tax invoice | send me the receipt | can I get a receipt for order 7310 | invoice for 6402 please
     email my invoice | where do I download receipts | put my company name on the invoice | ขอใบกำกับภาษี
     ขอใบเสร็จออเดอร์ 7310 | ออกใบกำกับภาษีในนามบริษัท | ส่งใบเสร็จทางอีเมล | โหลดใบเสร็จได้ที่ไหน`,
  );
  const extended = createRouter(createCatalogue([invoices]));
  for (const text of ["could you send an invoice", "receipt for 8842?", "อยากได้ใบกำกับภาษีค่ะ", "ขอใบเสร็จด้วยครับ"]) {
    expect(extended(text, "customer"), text).toEqual({ intent: "invoice", to: "invoices" });
  }
  expect(extended("where is order 8842", "customer").to).toBe("customer-support");
});

test("an agent takes over a built-in intent, with its examples, for the actors that it serves", () => {
  const extended = createRouter(createCatalogue([owner("refunds", "refund", "pay me back")]));
  for (const text of ["อยากขอเงินคืนค่ะ", "how long for 8842? and refund 8843"]) {
    expect(extended(text, "customer"), text).toEqual({ intent: "refund", to: "refunds" });
    expect(extended(text, "merchant"), text).toEqual({ intent: "refund", to: "person" });
  }
  expect(extended("cancel 8842", "customer").to).toBe("person");
});
