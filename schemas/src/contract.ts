import { z } from "zod";
import { Data, Subject } from "./basics.ts";

export const Contract = z
  .object({
    capability: z.string().min(1),
    input: Data,
    objective: z.string().min(1).describe("What the work is for, in a sentence."),
    output_format: z.string().min(1).describe("The published schema that every result must match."),
    source: z.array(z.string()).min(1).describe("Where the agent may look. It gets only the tools of these sources."),
    scope: z.array(Subject).min(1).describe("Whose data the agent may touch."),
  })
  .describe("What an agent is asked to do, and within which bounds.");
export type Contract = z.infer<typeof Contract>;

export const Result = z.object({
  capability: z.string().describe("The name of the published schema that `data` matches."),
  data: Data,
});
export type Result = z.infer<typeof Result>;
