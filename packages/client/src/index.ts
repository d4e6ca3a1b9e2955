import type { Client, KafkaOptions } from "./types.ts";

export { ClientError } from "./error.ts";
export { httpClient } from "./http.ts";
export type * from "./types.ts";

/** A client over Kafka. It resolves once it is reading responses. Callers over HTTP never load its code. */
export const kafkaClient = async (options: KafkaOptions = {}): Promise<Client> =>
  (await import("./kafka.ts")).connectKafka(options);
