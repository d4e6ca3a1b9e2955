import { afterAll, expect, test } from "vitest";
import { customer } from "../support/http.ts";
import { startSystem } from "../support/system.ts";

const system = await startSystem();
afterAll(() => system.stop());

const STOPPED = /won't send any more updates|จะไม่ส่งแจ้งเตือนเพิ่มแล้ว/;

async function whileWatching(...messages: string[]) {
  const chat = system.chat(customer);
  let response = await chat.ask("tell me when 4821 is close");
  for (const message of messages) response = await chat.ask(message);
  return response;
}

test.each([
  "stop the updates",
  "please don't notify me anymore",
  "turn those alerts off pls",
  "I don't want any more notifications",
  "I no longer need to be notified",
  "can you cancel the updates for 4821?",
  "stop the updates, I'm driving",
  "ไม่ต้องแจ้งแล้ว",
  "ยกเลิกการแจ้งเตือนค่ะ",
  "เลิกติดตามออเดอร์ 4821",
  "พอแล้ว ไม่ต้องส่งข้อความมาแล้ว",
  "ไม่เอาแจ้งเตือนแล้ว",
  "STOP",
  "ok that's enough, thanks",
  "never mind",
  "หยุดค่ะ",
  "พอแล้ว",
])("%s ends the watch", async (message) => {
  expect(await whileWatching(message)).toMatchObject({ status: "answered", text: expect.stringMatching(STOPPED) });
});

test("a bare stop ends a watch after a later report, and means nothing with no watch", async () => {
  expect((await whileWatching("where is order 4823", "stop")).text).toMatch(STOPPED);
  expect((await whileWatching("stop", "stop")).status).toBe("needs_input");
  expect((await system.chat(customer).ask("stop")).status).toBe("needs_input");
});

test("a watch can be ended after another agent has answered, and beside another request", async () => {
  expect((await whileWatching("cancel order 4822", "stop the updates")).text).toMatch(STOPPED);
  const { text } = await whileWatching("stop the updates and cancel order 4822");
  expect(text).toMatch(STOPPED);
  expect(text).toContain("can't cancel order 4822");
});

test.each([
  "no more updates?",
  "stop my order",
  "don't stop",
  "หยุดออเดอร์ 4821",
  "don't stop the updates",
  "the tracking stopped updating",
  "tell the rider don't message me",
  "how do I turn off promo notifications",
  "ถ้าออเดอร์โดนยกเลิกแจ้งด้วย",
])("%s does not", async (message) => {
  expect((await whileWatching(message)).text).not.toMatch(STOPPED);
});
