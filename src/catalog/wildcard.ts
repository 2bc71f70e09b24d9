/** `*` stands for any run of characters. No backtracking, so a pattern from a policy cannot stall it. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes("*")) return pattern === text;
  const [first, ...middle] = pattern.split("*");
  const last = middle.pop()!;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    position = text.indexOf(part, position);
    if (position < 0) return false;
    position += part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
