import { useEffect, useState } from "react";
import { attemptQuietly } from "../attempt";

/** Asks again whenever `question` changes. The last answer stays until the next comes, and a late one is dropped. */
export function useAnswer<Question, Answer>(
  question: Question,
  ask: (question: Question) => Promise<Answer>,
) {
  const [last, setLast] = useState<{ question: Question; answer: Answer }>();
  useEffect(() => {
    let wanted = true;
    attemptQuietly(async () => {
      const answer = await ask(question);
      if (wanted) setLast({ question, answer });
    });
    return () => void (wanted = false);
  }, [question, ask]);
  return last;
}
