/** Remembers every answer for good, so the arguments must come from a small set. */
export function memo<Keys extends readonly (string | number | boolean)[], Value>(
  make: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const known = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join();
    const value = known.get(key) ?? make(...keys);
    known.set(key, value);
    return value;
  };
}
