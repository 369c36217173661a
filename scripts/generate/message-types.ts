// Writes the English interface words as literal types, so that the compiler checks arguments as well as keys.
import { writeFileSync } from 'node:fs';
import { nestMessages } from '@/lib/messages/catalogue';
import { FACT_PLACEHOLDER } from '@/lib/model/facts';
import { INTERFACE_WORDS } from '@/lib/model/message-keys';

const messages = nestMessages(INTERFACE_WORDS, (message) => message.replace(FACT_PLACEHOLDER, '…'));
const declaration = `declare const messages: ${JSON.stringify(messages, null, 2)};\nexport default messages;\n`;
writeFileSync('i18n/interface/en.d.json.ts', declaration);
