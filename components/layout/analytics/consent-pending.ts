/** The root element has this attribute while the consent banner is loading or waits for its first answer. */
export const CONSENT_PENDING = 'data-consent-pending';
