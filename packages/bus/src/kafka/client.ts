import { connect, isIP } from "node:net";
import { connect as connectTls } from "node:tls";
import type { Log } from "@ops-copilot/telemetry";
import kafkajs, { type ISocketFactory, type KafkaConfig } from "kafkajs";
import type { KafkaSettings } from "../settings.ts";
import { registerCodecs } from "./codecs.ts";
import { security } from "./security.ts";

/** The pause between our own attempts to reach a broker. */
export const RECONNECT_MS = 250;
const REPEAT_WARNING_MS = 30_000;

const socketFactory: ISocketFactory = ({ host, port, ssl, onConnect }) => {
  const servername = isIP(host) ? undefined : host;
  const socket = ssl ? connectTls({ host, port, servername, ...ssl }, onConnect) : connect({ host, port }, onConnect);
  return socket.setNoDelay(true).setKeepAlive(true, 60_000);
};

type Fault = Error & { type?: string; errors?: Fault[] };

/** kafkajs wraps a fault once for each layer that retried it. */
export function rootCause(error: unknown): Fault {
  const inner = (error as Fault).errors?.[0] ?? (error as Fault).cause;
  return inner instanceof Error ? rootCause(inner) : (error as Fault);
}

export function kafkaClient(clientId: string, settings: KafkaSettings, log: Log) {
  registerCodecs();
  const warned = new Set<string>();
  let forgetAt = 0;

  /** An outage repeats one fault several times a second; the log gets it twice a minute. */
  function warn(message: string, fields: { topic?: string; err?: Error }) {
    if (Date.now() > forgetAt) {
      warned.clear();
      forgetAt = Date.now() + REPEAT_WARNING_MS;
    }
    const kind = `${message} ${fields.topic} ${fields.err?.name} ${(fields.err as Fault)?.type}`;
    if (!warned.has(kind)) log.warn(fields, message);
    warned.add(kind);
  }

  const config: KafkaConfig = {
    clientId,
    brokers: settings.KAFKA_BROKERS,
    ...security(settings),
    socketFactory,
    connectionTimeout: 3_000,
    requestTimeout: 10_000,
    // Its retries nest, so they are few: one for each seed broker. Our own loops do the waiting.
    retry: { retries: settings.KAFKA_BROKERS.length - 1, initialRetryTime: 20, maxRetryTime: 100 },
    logLevel: kafkajs.logLevel.WARN,
    // Only named fields pass, as others may hold payloads. Most entries are attempts whose outcome we log ourselves.
    logCreator:
      () =>
      ({ namespace, log: { message, error, broker, topic } }) => {
        if (namespace === "ConsumerGroup") warn(`kafkajs: ${message}`, { topic });
        else log.debug({ broker, topic, error: error && String(error) }, `kafkajs: ${message}`);
      },
  };

  /** Consumers made from one `Kafka` share their offsets, so each use gets its own. */
  return { fresh: () => new kafkajs.Kafka(config), log, warn };
}
export type Client = ReturnType<typeof kafkaClient>;
