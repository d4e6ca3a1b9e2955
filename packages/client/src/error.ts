interface Details {
  status?: number;
  field?: string;
  retryAfterMs?: number;
  cause?: unknown;
}

/** No response came. A response that says `refused` or `failed` is not an error. */
export class ClientError extends Error {
  override name = "ClientError";
  /** The HTTP status, if the coordinator answered; 403 too when Kafka forbids the send. */
  status?: number;
  /** The field at fault, if the request is invalid. */
  field?: string;
  retryAfterMs?: number;
  /** The request may have been taken. Asking again with this id does no work twice. */
  requestId?: string;

  constructor(message: string, { cause, ...details }: Details = {}) {
    super(message, { cause });
    Object.assign(this, details);
  }
}
