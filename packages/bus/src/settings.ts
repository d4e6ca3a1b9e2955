import { commaSeparated } from "@ops-copilot/service";
import { z } from "zod";

export const topicSettings = z.object({
  OPS_TOPIC_PREFIX: z
    .string()
    .regex(/^[\w.-]{1,100}$/, "must be up to 100 letters, digits, dots, dashes or underscores")
    .default("ops")
    .describe("The first part of every topic and consumer group name."),
});

export const kafkaSettings = z.object({
  KAFKA_BROKERS: commaSeparated(z.string().regex(/^\S+:\d+$/, "must be host:port, comma-separated")).describe(
    "Brokers as `host:port`, comma-separated.",
  ),
});
export type KafkaSettings = z.infer<typeof kafkaSettings>;
