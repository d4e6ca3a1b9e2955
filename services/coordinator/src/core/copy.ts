// Spelt out, because V8 gives each copy of a spread copy a new shape, and then copies and reads it slowly.
import type { Conversation, TurnState, Whole } from "./state.ts";

const copyOfTurn = (turn: TurnState): Whole<TurnState> => ({
  requests: turn.requests,
  followUp: turn.followUp,
  origin: turn.origin,
  actor: turn.actor,
  deadline: turn.deadline,
  intent: turn.intent,
  notes: turn.notes,
  contractKeys: turn.contractKeys,
  hasDelegated: turn.hasDelegated,
  results: turn.results,
  gaps: turn.gaps,
  actions: turn.actions,
  handoffs: turn.handoffs,
  ownerTurns: turn.ownerTurns,
  retries: turn.retries,
  modelCallsHeld: turn.modelCallsHeld,
  usage: turn.usage,
});

export const copyOf = (state: Conversation): Whole<Conversation> => ({
  id: state.id,
  version: state.version,
  actor: state.actor,
  owner: state.owner,
  language: state.language,
  lastRequestAt: state.lastRequestAt,
  history: state.history,
  misunderstandings: state.misunderstandings,
  waiting: state.waiting,
  turn: state.turn && copyOfTurn(state.turn),
  tasks: state.tasks,
  actions: state.actions,
  followUps: state.followUps,
  case: state.case,
});
