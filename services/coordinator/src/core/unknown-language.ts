import type { Language } from "@ops-copilot/schemas";
import type { Decision, Phrase } from "./decision.ts";
import type { Ending } from "./endings.ts";
import type { Accepted, Conversation } from "./state.ts";

/** Each is named in itself, so no wording file is needed. */
const LANGUAGE_CHOICES = [
  { value: "th", label: "ภาษาไทย", words: ["ไทย", "Thai"] },
  { value: "en", label: "English", words: ["อังกฤษ", "ภาษาอังกฤษ"] },
] satisfies { value: Language; label: string; words: string[] }[];

/** How the trace shows a message that holds only attachments. */
const ONLY_ATTACHMENTS = /^(?:\[[a-z]+\](?: |$))+$/;
const THAI = /[ก-ฮ]/;
const THAI_OR_ENGLISH = /[a-zก-ฮ]/i;

/** A picture, a number or an emoji could come from a speaker of either language. */
export const showsNoLanguage = ({ text = "", command, picked }: Accepted) =>
  !THAI_OR_ENGLISH.test(text) && !command && !picked;

/** English is also the default, so it says nothing of a user who has yet to write a word. */
export const knowsLanguage = ({ language, history, turn, lastAnswer }: Conversation) =>
  language === "th" ||
  turn !== undefined ||
  // They may have picked English by its number.
  (lastAnswer !== undefined && !THAI.test(lastAnswer)) ||
  history.some(({ by, text }) => by === "user" && THAI_OR_ENGLISH.test(text) && !ONLY_ATTACHMENTS.test(text));

/** The language that these values pick, if the hub asked for one. */
export const languagePicked = ({ question }: Conversation, values: string[]) =>
  question?.asker ? undefined : LANGUAGE_CHOICES.find(({ value }) => value === values[0])?.value;

export const phraseFor = (d: Decision, { language, isLanguageUnknown }: Accepted, phrase: Phrase) =>
  (isLanguageUnknown ? LANGUAGE_CHOICES.map(({ value }) => value) : [language])
    .map((each) => d.rules.wording[each].phrase(phrase))
    .join("\n");

export const isLanguageUnknown = ({ turn }: Decision) =>
  turn.requests.length > 0 && turn.requests.every((request) => request.isLanguageUnknown);

/** A button's label has room for one language, so an unknown one is asked for first. Any words settle it too. */
export function askInBothLanguages(d: Decision, phrase: Phrase): Ending | undefined {
  if (!isLanguageUnknown(d)) return undefined;
  const text = phraseFor(d, d.turn.requests[0] as Accepted, phrase);
  return { status: "needs_input", text, asking: { choices: LANGUAGE_CHOICES } };
}
