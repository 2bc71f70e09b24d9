import * as z from "zod/mini";
import type { LlmSettings } from "../../config/settings.ts";

interface Provider {
  keyVariable: string;
  url(base: string | undefined): string;
  headers(key: string | undefined): Record<string, string>;
  body(settings: LlmSettings, system: string, user: string): object;
  /** The text of a reply; undefined if it has another shape. */
  textOf(reply: unknown): string | undefined;
}

const MESSAGE = z.object({ content: z.array(z.object({ type: z.string(), text: z.optional(z.string()) })) });
const COMPLETION = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

/** A base address may be given with or without its version. */
function versioned(base: string): string {
  const bare = base.replace(/\/+$/, "");
  return /\/v\d/.test(new URL(bare).pathname) ? bare : `${bare}/v1`;
}

export const PROVIDERS: Record<LlmSettings["provider"], Provider> = {
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    url: (base = "https://api.anthropic.com") => `${versioned(base)}/messages`,
    headers: (key) => ({ "anthropic-version": "2023-06-01", ...key && { "x-api-key": key } }),
    body: ({ model, max_tokens }, system, content) => ({
      model,
      max_tokens,
      system,
      messages: [{ role: "user", content }],
    }),
    textOf: (reply) => MESSAGE.safeParse(reply).data?.content.find(({ type }) => type === "text")?.text,
  },
  "openai-compatible": {
    keyVariable: "OPENAI_API_KEY",
    url: (base = "https://api.openai.com") => `${versioned(base)}/chat/completions`,
    headers: (key) => ({ ...key && { authorization: `Bearer ${key}` } }),
    body: ({ model, max_tokens, base_url }, system, user) => ({
      model,
      // OpenAI's newer models refuse the old name, and many other servers know only that one.
      [!base_url || base_url.includes("//api.openai.com") ? "max_completion_tokens" : "max_tokens"]: max_tokens,
      messages: [{ role: "system", content: system }, { role: "user", content: user }],
    }),
    textOf: (reply) => COMPLETION.safeParse(reply).data?.choices[0]?.message.content,
  },
};
