import type { Draft } from './draft';

/** The subject that the page's URL asks for. */
export interface Suggestion {
  /** `?about=` gives a topic, `?plan=` a plan and `?request=stay` a stay. */
  kind: 'topic' | 'plan' | 'stay';
  text: string;
}

export const OFFER_TOPIC_PREFIX = 'offer-';

const SEPARATOR = ' · ';

/** Of the topics that `?about=` can name, only an offer concerns the guest's dates and party. */
export function isStayTopic(topic: string): boolean {
  return topic.startsWith(OFFER_TOPIC_PREFIX);
}

/** The value that each control has until the guest edits it, by control name. */
export function suggestedValues({ kind, text }: Suggestion): Record<string, string> {
  return kind === 'plan' ? { subject: text, message: `${text}\n\n` } : { subject: text };
}

/** Identifies a link's suggestion, ignoring unrelated query parameters. */
function suggestionKey(query: string): string {
  const parameters = new URLSearchParams(query);
  return ['about', 'plan', 'request'].map((name) => parameters.get(name)).join();
}

/** The text that the guest added to a suggested subject or wrote instead, without separators at its ends. */
function withoutSuggestion(subject: string, suggested: unknown): string {
  if (typeof suggested !== 'string') return subject.trim();
  return suggested.includes(subject.trim()) ? '' : subject.replace(suggested, '').replace(/^[ ·,.:-]+|[ ·,:-]+$/g, '');
}

function withoutParagraph(message: string, unwanted: unknown): string {
  const paragraphs = message.split('\n\n');
  return paragraphs.filter((paragraph) => paragraph !== unwanted).join('\n\n');
}

/** Replaces the previous link's suggestion with the new link's, and keeps what the guest wrote. */
export function applySuggestion(draft: Draft, suggestion: Suggestion, query: string): Draft {
  if (suggestionKey(draft.query) === suggestionKey(query)) return draft;
  const { kind, text } = suggestion;
  const { subject, message, ...fields } = draft.fields;
  const suggested: Draft['suggested'] = {};

  const guestSubject = typeof subject === 'string' && withoutSuggestion(subject, draft.suggested.subject);
  // A plan or a stay is also described in the message. A topic is not, so it must stay in the subject.
  if (guestSubject) fields.subject = kind === 'topic' ? text + SEPARATOR + guestSubject : guestSubject;
  if (guestSubject && kind === 'topic') suggested.subject = text;

  const guestMessage = typeof message === 'string' && withoutParagraph(message, draft.suggested.message);
  if (guestMessage)
    fields.message = kind === 'plan' && !guestMessage.includes(text) ? `${guestMessage}\n\n${text}` : guestMessage;
  if (guestMessage && kind === 'plan') suggested.message = text;

  return { ...draft, fields, suggested, query };
}

/** Updates a stay's subject when the guest picks another room or offer, and keeps what they appended to it. */
export function updateStaySubject(draft: Draft, { kind, text }: Suggestion, query: string): Draft {
  const { subject } = draft.fields;
  const previous = draft.suggested.subject;
  if (kind !== 'stay' || suggestionKey(draft.query) !== suggestionKey(query)) return draft;
  if (typeof subject !== 'string' || typeof previous !== 'string' || !subject.startsWith(previous)) return draft;
  return {
    ...draft,
    fields: { ...draft.fields, subject: text + subject.slice(previous.length) },
    suggested: { ...draft.suggested, subject: text },
  };
}
