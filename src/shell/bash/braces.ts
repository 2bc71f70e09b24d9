const RANGE = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?(\d+))?$/i;
const MAX_LISTED_RANGE = 64;

function rangeItems([, firstNumber, lastNumber, firstLetter, lastLetter, stepText]: RegExpExecArray): string[] {
  const [first, last] = firstLetter
    ? [firstLetter.charCodeAt(0), lastLetter.charCodeAt(0)]
    : [Number(firstNumber), Number(lastNumber)];
  const step = (Number(stepText) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  // A long run of numbers is judged as the pattern that covers it.
  if (!(length <= MAX_LISTED_RANGE)) return ["[0-9]*"];
  const width = [firstNumber, lastNumber].find((bound) => /^0\d/.test(bound))?.length ?? 0;
  return Array.from({ length }, (_, i) => first + i * step)
    .map((item) => firstLetter ? `'${String.fromCharCode(item)}'` : String(item).padStart(width, "0"));
}

/** The alternatives of one `{…}`, each still in shell syntax. */
export function braceAlternatives(braces: string): string[] {
  const inside = braces.slice(1, -1);
  const range = RANGE.exec(inside);
  if (range) return rangeItems(range);
  const items = [""];
  let depth = 0;
  for (const [token] of inside.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|./gs)) {
    if (token === "{" || token === "(") depth++;
    if (token === "}" || token === ")") depth--;
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.length > 1 ? items : [`\\{${inside}\\}`];
}
