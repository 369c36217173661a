// The page's security policy allows no eval, which Zod would try as it makes its first schema. Import this first.
import * as z from 'zod';

z.config({ jitless: true });
