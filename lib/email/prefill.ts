export interface Prefill {
  subject: string;
  /** Starts with the subject, which a guest may have worded otherwise. */
  message: string;
}

/** Adds a request to what the guest has typed. One that the browser brought back after Back or a reload is not repeated. */
export function mergePrefill(typed: Prefill, request: Prefill): Prefill {
  const added = typed.message ? `${typed.message}\n\n${request.message}` : `${request.message}\n\n`;
  return {
    subject: typed.subject || request.subject,
    message: typed.message.includes(request.subject) ? typed.message : added,
  };
}
