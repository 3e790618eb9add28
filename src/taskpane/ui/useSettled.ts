import { useEffect, useState } from "react";

const PAUSE_MS = 250;

/** `value`, once it has stopped changing: for heavy work that must not come between an edit and its finding. */
export function useSettled<Value extends object>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
