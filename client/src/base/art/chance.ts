/** A number in [0, 1) that depends only on the keys, so that the picture is the same on every visit. */
export function chance(...keys: readonly number[]): number {
  let hash = 0x2545f491;
  for (const key of keys) {
    hash = Math.imul(hash ^ Math.round(key * 64), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

export function pick<T>(choices: readonly T[], ...keys: readonly number[]): T {
  const choice = choices[Math.floor(chance(...keys) * choices.length)];
  if (choice === undefined) throw new Error("nothing to pick from");
  return choice;
}
