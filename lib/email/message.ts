/** The variables of the EmailJS template. Every form of the site sends these six and no others. */
export type MailMessage = Record<`from_${'site' | 'name' | 'email' | 'phone' | 'subject' | 'message'}`, string>;

/** A field that has no template variable of its own and is sent as a line of the message. */
export type Detail = [label: string, value: string];

/** EmailJS refuses more than 50 KB of variables. */
export const MAX_MESSAGE_BYTES = 50_000;

/** Name, address and subject end up in mail headers, where a line break would start another header. */
function oneLine(text = ''): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function composeMessage(site: string, fields: Partial<Record<string, string>>, details: Detail[]): MailMessage {
  const lines = details.filter(([, value]) => oneLine(value)).map(([label, value]) => `${label}: ${oneLine(value)}`);
  return {
    from_site: site,
    from_name: oneLine(fields.name),
    from_email: oneLine(fields.email),
    from_phone: oneLine(fields.phone),
    from_subject: oneLine(fields.subject),
    from_message: [lines.join('\n'), fields.message?.trim()].filter(Boolean).join('\n\n'),
  };
}

export function isTooLarge(message: MailMessage): boolean {
  return new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES;
}

/** A mailto: link that opens the same message in the guest's mail program. */
export function mailtoHref(address: string, message: MailMessage): string {
  const signature = [message.from_name, message.from_phone, message.from_email].filter(Boolean).join('\n');
  const body = [message.from_message, signature].filter(Boolean).join('\n\n').replace(/\r?\n/g, '\r\n');
  // encodeURIComponent would throw on a lone surrogate. Mail programs do not read "+" as a space.
  const query = new URLSearchParams({ subject: message.from_subject, body }).toString().replaceAll('+', '%20');
  return `mailto:${address}?${query}`;
}
