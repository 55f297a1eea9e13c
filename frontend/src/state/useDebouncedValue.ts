import { useEffect, useMemo, useState } from "react";

const DEBOUNCE_MILLISECONDS = 350;

/** Returns the last JSON `value` that stayed unchanged for `DEBOUNCE_MILLISECONDS`. */
export function useDebouncedValue<Value>(value: Value): Value {
  const current = JSON.stringify(value);
  const [debounced, setDebounced] = useState(current);
  useEffect(() => {
    const timer = setTimeout(setDebounced, DEBOUNCE_MILLISECONDS, current);
    return () => clearTimeout(timer);
  }, [current]);
  return useMemo(() => JSON.parse(debounced), [debounced]);
}
