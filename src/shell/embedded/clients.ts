import type { Unwrapper } from "../wrappers/launcher.ts";

/** Programs that send statements to a database. */
export const DATABASE_CLIENTS: Record<string, Unwrapper> = {};
