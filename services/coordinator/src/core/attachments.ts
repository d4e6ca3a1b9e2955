import type { Decision } from "./decision.ts";
import { endTurn } from "./endings.ts";
import { originOf } from "./evolve-turn.ts";
import { everyIntent } from "./misses.ts";
import { handToPerson } from "./person.ts";
import { present } from "./questions.ts";
import { type Content, respond } from "./respond.ts";
import type { Accepted } from "./state.ts";
import { askInBothLanguages, phraseFor } from "./unknown-language.ts";

export const isWordless = ({ text, command, picked }: Accepted) => text === undefined && !command && !picked;

/**
 * Answers outside any turn what must not disturb the conversation: a sticker, or a picture sent while a question
 * waits for its answer. The question stays open, and is put again. It says whether it took the request.
 */
export function answerAside(d: Decision, request: Accepted, isIdle: boolean) {
  const { question, lastAnswer, waiting, actor, case: queued } = d.state;
  const open = question?.mustAnswer && !isIdle && waiting.length === 0 ? question : undefined;
  const isSticker = request.attachments?.every(({ type }) => type === "sticker");
  if (!isSticker && !open) return false;

  // A picture is news to staff, and even a sticker binds a new conversation to its actor.
  if (isSticker && actor) d.emit({ type: "request_set_aside", request });
  else {
    d.emit({ type: "request_accepted", request });
    d.emit({ type: "request_dropped", request_id: request.request_id });
  }
  const say = d.rules.wording[request.language];
  let content: Content = { status: "answered", text: phraseFor(d, request, "sticker_seen") };
  if (open) {
    const { question, list } = present(open, say);
    const lines = [!isSticker && phraseFor(d, request, "attachment_kept"), lastAnswer, list];
    content = { status: "needs_input", text: lines.filter(Boolean).join("\n"), question };
  } else if (queued) {
    content = {
      status: "with_person",
      text: phraseFor(d, request, "still_with_person"),
      quiet: Boolean(queued.claimedBy) || undefined,
    };
  }
  respond(d, originOf(request), content);
  return true;
}

/** No agent opens an attachment, so a turn of nothing else joins the case, or asks what it is about. */
export function askAboutAttachments(d: Decision) {
  if (d.state.case) return handToPerson(d, d.state.case.reason);
  const text = d.say.phrase("attachment_unread");
  endTurn(d, askInBothLanguages(d, "attachment_unread") ?? { status: "needs_input", text, asking: everyIntent(d) });
}
