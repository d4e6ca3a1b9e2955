import type { FailureType } from "@ops-copilot/schemas";
import type { TableRecovery } from "./state.ts";

export type RecoveryStep =
  /** `attempts` counts the first one. The wait doubles each time, and is never shorter than `retry_after`. */
  { do: "retry"; attempts: number; backoffMs: number } | { do: Exclude<TableRecovery, "retry"> };

export type RecoveryTable = Record<FailureType, RecoveryStep[]>;

const retry = (attempts: number, backoffMs: number): RecoveryStep => ({ do: "retry", attempts, backoffMs });
const alternative: RecoveryStep = { do: "alternative" };
const followUp: RecoveryStep = { do: "follow_up" };
const askUser: RecoveryStep = { do: "ask_user" };
const handToPerson: RecoveryStep = { do: "hand_to_person" };
/** Applies only if the failure brought partial results. */
const answerPartially: RecoveryStep = { do: "answer_partially" };

/**
 * The first step that applies is taken. If none does, the answer gives what there is and names the gap.
 * Commits are not here: only the backend's answer for their key can close them.
 */
export const recoveryTable: RecoveryTable = {
  // An agent that suggests an alternative has already waited once. Silence suggests none, so it is retried.
  timeout: [alternative, retry(4, 250), followUp],
  unavailable: [retry(2, 400), alternative, followUp],
  rate_limited: [retry(3, 500), followUp],
  // The same question would get the same wrong answer.
  bad_response: [alternative, answerPartially, handToPerson],
  invalid_input: [askUser],
  limit_exceeded: [askUser],
  // Asking again cannot change who is allowed.
  forbidden: [handToPerson],
  internal: [retry(2, 250), handToPerson],
  conflict: [],
  cancelled: [],
};

/** A longer `retry_after` is not waited out while the user waits. */
export const LONGEST_RETRY_WAIT_MS = 10_000;

/** The wait before each round of filling a gap. */
export const FOLLOW_UP_WAITS_MS = [5_000, 15_000, 60_000, 240_000];
export const LONGEST_FOLLOW_UP_WAIT_MS = 900_000;
export const MAX_FOLLOW_UPS = 20;
