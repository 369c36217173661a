// Writes the English messages as literal types, so that the compiler checks arguments as well as keys.
import { writeFileSync } from 'node:fs';
import diagnostics from '@/i18n/diagnostics/en.json';
import { nestMessages } from '@/lib/messages/catalogue';
import { FACT_PLACEHOLDER } from '@/lib/model/facts';
import { INTERFACE_MESSAGES } from '@/lib/model/message-keys';
import { readCatalogue } from '../editor/catalogues';

function writeTypes(folder: string, messages: unknown): void {
  const declaration = `declare const messages: ${JSON.stringify(messages, null, 2)};\nexport default messages;\n`;
  writeFileSync(`i18n/${folder}/en.d.json.ts`, declaration);
}

const interfaceMessages = nestMessages(INTERFACE_MESSAGES, (message) => message.replace(FACT_PLACEHOLDER, '…'));
writeTypes('interface', interfaceMessages);
writeTypes('diagnostics', diagnostics);
writeTypes('editor', readCatalogue('en'));
