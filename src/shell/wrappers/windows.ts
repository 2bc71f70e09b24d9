import type { Unwrapper } from "./launcher.ts";

/** Programs that run PowerShell or cmd text. */
export const WINDOWS_SHELLS: Record<string, Unwrapper> = {};
