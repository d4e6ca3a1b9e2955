import type { Model } from "@ops-copilot/agent";
import { z } from "zod";
import { givenAnswer, likelyAnswers, matchesFor } from "../answers/give.ts";
import type { SupportTurn } from "../turn.ts";

const instructions =
  "Give the id of the written answer that answers the messages, which are in Thai or English. Give null unless one plainly does.";

/** The model may pick one of the likeliest written answers. It writes nothing that the user reads. */
export async function chooseAnswer(turn: SupportTurn, model: Model) {
  const entries = likelyAnswers(matchesFor(turn));
  const answers = entries.map(({ id, title, answer }) => ({ id, title: title.en, answer: answer.en }));
  const read = await model.extract(
    { instructions, data: { messages: turn.messages, answers } },
    z.object({ id: z.string().nullable() }),
  );
  const entry = entries.find(({ id }) => id === read?.id);
  return entry && givenAnswer(turn, entry);
}
