import type { Manifest } from "./manifest.ts";

/** Every topic and consumer group name comes from here. */
export const topicsFor = (prefix: string) => ({
  requests: `${prefix}.requests`,
  replies: `${prefix}.replies`,
  deadLetters: `${prefix}.dead-letters`,
  responses: (caller?: string) => (caller ? `${prefix}.responses.${caller}` : `${prefix}.responses`),
  tasks: (agent: Manifest) => `${prefix}.tasks.${agent.topic ?? agent.name}`,
  /** The consumer group of the service that owns a topic's work. */
  group: (topic: string) => `${topic}.workers`,
});
export type Topics = ReturnType<typeof topicsFor>;

export const allTopics = (topics: Topics, manifests: Manifest[], callers: string[]) => [
  topics.requests,
  topics.replies,
  topics.deadLetters,
  topics.responses(),
  ...callers.map(topics.responses),
  ...manifests.map(topics.tasks),
];
