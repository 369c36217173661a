// Stands in for editor/loaded-messages.ts, which the editor fills in with a request as it starts.
import { compileCatalogue, readCatalogue } from '@/scripts/editor/catalogues';

export const messages = compileCatalogue(readCatalogue('en'));
