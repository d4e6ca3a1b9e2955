import { createHmac, createSecretKey, timingSafeEqual } from "node:crypto";

/** Only the agent that was sent a task knows its token, so no spoke can answer for another. Never stored or logged. */
export function replyTokens(secret: string) {
  const key = createSecretKey(secret, "utf8");
  const issue = (conversation: string, task: string) =>
    createHmac("sha256", key).update(`${conversation} ${task}`).digest("base64url");

  function isValid(conversation: string, task: string, token: string) {
    const expected = Buffer.from(issue(conversation, task));
    const given = Buffer.from(token);
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
  return { issue, isValid };
}
export type ReplyTokens = ReturnType<typeof replyTokens>;
